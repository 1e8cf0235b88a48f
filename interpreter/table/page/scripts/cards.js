// Cards as elements: faces, backs, and cards that can be picked.

import { cardFace } from "./cardface.js";
import { h } from "./dom.js";
import { recall } from "./memory.js";
import { cardName, JOKER } from "./words.js";

/** @param {Face} face @param {string} [style] */
export function card(face, style = "") {
  return h("span", { class: face ? `card suit-${face[1]} ${style}` : "card back" }, face && cardFace(face));
}

/** The controls listen for taps on these, wherever they are. @param {Spot} spot @param {string} [style] */
export function pickableCard({ key, face }, style = "") {
  const about = { "data-key": key, "data-face": face, "aria-label": cardName(face), "aria-pressed": "false" };
  return h("button", { type: "button", class: "slot pick", ...about }, card(face, style));
}

/** From low to high; and suit by suit, black and red in turn, where the rules speak of suits. @param {GameMessage} game */
export function handOrder({ ranks, by_suit }) {
  const wish = recall("sort");
  const bySuit = wish === "by suit" || (wish !== "by rank" && by_suit);
  const place = (/** @type {string} */ face) =>
    face === JOKER ? 1000 : "cdsh".indexOf(face[1]) * (bySuit ? 100 : 1) + 4 * ranks.indexOf(face[0]);
  return (/** @type {string} */ one, /** @type {string} */ other) => place(one) - place(other);
}
