// The engine's words, as people read them.

import { shape, suitSign } from "./cards/drawings.js";
import { cardPattern, inked, look, suitLook } from "./cards/pack.js";
import { h, unseen } from "./dom.js";

/** @param {string} name */
export const spaced = (name) => name.replaceAll("_", " ");

/** One of the piles called `boxes` is "box 1". @param {string} name @param {number | string} number */
const pileName = (name, number) => `${spaced(name).replace(/(x|ss|ch|sh)es$|([^s])s$/, "$1$2")} ${number}`;

/** @param {Zone} zone */
export const zoneName = (zone) => (zone.pile ? pileName(zone.name, zone.pile) : spaced(zone.name));

/** What stands before a zone's name in a move. @param {Zone} zone */
const holder = ({ team, owner }) => (team !== null ? `team${team + 1}.` : owner !== null ? `seat${owner}.` : "");

/** As it is written in a move. @param {Zone} zone */
export const zoneWord = (zone) => `${holder(zone)}${zone.name}${zone.pile ?? ""}`;

/** Such as "your ", or nothing for a zone of the table. @param {Zone} zone @param {GameMessage} game */
export const whose = (zone, game) => named(holder(zone), game);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** @param {string} face */
export const cardName = (face) => look(face).name;

/** The seat, if the text is nothing but one. @param {string} text */
export const seatIn = (text) => (/^seat\d+$/.test(text) ? Number(text.slice(4)) : null);

/** With names in place of `seat0`, `team1.` and the like. @param {string} text @param {GameMessage} game */
export function named(text, { view, names }) {
  const own = view.seat === null ? null : view.seats[view.seat].team;
  return text
    .replace(/\bteam(\d{1,2})\./g, (_, team) => (team - 1 === own ? "your team’s " : `team ${team}’s `))
    .replace(/\bseat(\d{1,2})\b(\.(?!\s))?/g, (whole, seat, owns) => {
      if (Number(seat) === view.seat) return owns ? "your " : "you";
      const name = names[Number(seat)];
      return name === undefined ? whole : owns ? `${name}’s ` : name;
    });
}

/** @param {Look} card @param {string} label */
function token(card, label) {
  const sign = card.suit && shape("svg", { viewBox: "0 0 100 100" }, ...suitSign(card));
  return inked(h("b", { class: "token", "aria-hidden": "true" }, label, sign), card);
}

/** A suit's sign alone, which is read out by its name; nothing for any other word. @param {string} word */
export function suitMark(word) {
  const suit = suitLook(word);
  return suit && [token(suit, ""), unseen(spaced(word))];
}

/** With each card as a small picture that is read out by its name. @param {string} text @returns {Child[]} */
export function withCards(text, between = (/** @type {string} */ part) => /** @type {Child} */ (part)) {
  return text.split(cardPattern).map((part, index) => {
    if (index % 2 === 0) return between(part);
    const card = look(part);
    return [token(card, card.suit ? (card.rank_sign ?? card.label) : capital(card.label)), unseen(card.name)];
  });
}

/** A value or a word of a move, with its players named and its cards and suits drawn. @param {string} text @param {GameMessage} game */
export function pictured(text, game) {
  const withSigns = (/** @type {string} */ part) =>
    part.split(/([\p{L}\p{N}_]+)/u).map((word) => {
      const suit = suitLook(word);
      return [suit && [token(suit, ""), "\u00a0"], game.names.includes(word) ? word : spaced(word)];
    });
  return withCards(named(text, game), withSigns);
}

/** What the rules display. A yes goes by its name alone, and a no is left out. @param {Values} values @param {GameMessage} game @param {string} style */
export function displayed(values, game, style) {
  return Object.entries(values)
    .filter(([, text]) => text !== "no")
    .map(([name, text]) =>
      h(
        "span",
        { class: style },
        text === "yes" ? h("b", {}, spaced(name)) : [`${spaced(name)} `, h("b", {}, pictured(text, game))],
      ),
    );
}

/** @param {string} text */
export const spoken = (text) => text.replace(new RegExp(cardPattern, "gu"), cardName);
