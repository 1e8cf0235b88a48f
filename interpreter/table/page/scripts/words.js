// The engine's words, as people read them.

import { h, unseen } from "./dom.js";

/** @type {Values} */
const SUITS = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };
/** @type {Values} */
const SIGNS = { s: "♠\ufe0e", h: "♥\ufe0e", d: "♦\ufe0e", c: "♣\ufe0e" };
/** @type {Values} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const CARD = /(?<![\p{L}\p{N}])([2-9TJQKA][shdc]|Jk)(?![\p{L}\p{N}])/u;

export const JOKER = "Jk";

/** @param {string} name */
export const spaced = (name) => name.replaceAll("_", " ");

/** One of the piles called `boxes` is "box 1". @param {string} name @param {number | string} number */
export const pileName = (name, number) => `${spaced(name).replace(/(x|ss|ch|sh)es$|([^s])s$/, "$1$2")} ${number}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** @param {string} rank */
export const rankLabel = (rank) => (rank === "T" ? "10" : rank);

/** @param {string} face */
export const cardName = (face) => (face === JOKER ? "joker" : `${RANKS[face[0]] ?? face[0]} of ${SUITS[face[1]]}`);

/** @param {string} word */
export const withSign = (word) => (SUITS[word[0]] === word ? `${SIGNS[word[0]]} ${word}` : word);

/** With names in place of `seat0` and the like. @param {string} text @param {GameMessage} game */
export function named(text, game) {
  return text.replace(/\bseat(\d{1,2})\b(\.)?/g, (whole, seat, owns) => {
    if (Number(seat) === game.view.seat) return owns ? "your " : "you";
    const name = game.names[Number(seat)];
    return name === undefined ? whole : owns ? `${name}’s ` : name;
  });
}

/** With each card as a small picture that is read out by its name. @param {string} text @returns {Child[]} */
export function withCards(text) {
  return text.split(CARD).map((part, index) => {
    if (index % 2 === 0) return part;
    const label = part === JOKER ? "Joker" : rankLabel(part[0]) + SIGNS[part[1]];
    return [h("b", { class: `token suit-${part[1]}`, "aria-hidden": "true" }, label), unseen(cardName(part))];
  });
}

/** @param {string} text */
export const spoken = (text) => text.replace(new RegExp(CARD, "gu"), cardName);
