// Cards as elements: faces, backs, and cards that can be picked.

import { cardFace } from "./cardface.js";
import { h } from "./dom.js";
import { cardName } from "./words.js";

/** @param {Face} face @param {string} [style] */
export function card(face, style = "") {
  return h("span", { class: face ? `card suit-${face[1]} ${style}` : "card back" }, face && cardFace(face));
}

/** The controls listen for taps on these, wherever they are. @param {Spot} spot @param {string} [style] */
export function pickableCard({ key, face }, style = "") {
  const about = { "data-key": key, "data-face": face, "aria-label": cardName(face), "aria-pressed": "false" };
  return h("button", { type: "button", class: "slot pick", ...about }, card(face, style));
}

/** Suit by suit, black and red in turn, each from low to high. @param {string[]} ranks */
export function handOrder(ranks) {
  const place = (/** @type {string} */ face) => "cdshk".indexOf(face[1]) * 20 + ranks.indexOf(face[0]);
  return (/** @type {string} */ one, /** @type {string} */ other) => place(one) - place(other);
}
