// The picture on a card, 100 by 140. It has a full face and a plain one, and the style sheet shows whichever suits
// the card's size. All that tells a plain card from the others stands in its left half, which a fan leaves open.

import { figure, hasPips, rankSign, shape, suitSign } from "./drawings.js";
import { hasFrenchSuit } from "./pack.js";

const EDGE = 10; // letters of a name that can be read along the edge of a card

/** The heights of the pips in the outer columns, and of those between them. */
const PIPS = new Map(
  Object.entries({
    2: [[], [30, 110]],
    3: [[], [30, 70, 110]],
    4: [[30, 110], []],
    5: [[30, 110], [70]],
    6: [[30, 70, 110], []],
    7: [[30, 70, 110], [50]],
    8: [
      [30, 70, 110],
      [50, 90],
    ],
    9: [[26, 55, 85, 114], [70]],
    T: [
      [26, 55, 85, 114],
      [40, 100],
    ],
  }),
);

/** @param {Element[]} sign @param {number} x @param {number} y @param {number} size */
function placed(sign, x, y, size, turned = false) {
  const transform = `translate(${x} ${y}) scale(${(size / 100) * (turned ? -1 : 1)}) translate(-50 -50)`;
  return shape("g", { transform }, ...sign);
}

/** Text that is made smaller, and then narrower, until it fits. @param {string} text @param {number} size @param {number} width */
function fitted(text, size, width, attributes = {}) {
  const letters = [...text].length;
  const height = letters > 2 ? Math.min(size, Math.max(size / 2, (2.2 * width) / letters)) : size;
  const narrow = letters * height * 0.68 > width ? { textLength: width, lengthAdjust: "spacingAndGlyphs" } : null;
  return shape("text", { "font-size": height, ...narrow, ...attributes }, text);
}

/** @param {Look} card @param {number} x @param {number} y the foot of its letters @param {number} size */
function rank(card, x, y, size) {
  const sign = rankSign(card);
  if (sign) return placed(sign, x, y - size * 0.36, size * 0.8);
  return fitted(card.suit ? card.label : [...card.label][0].toUpperCase(), size, size * 0.86, { x, y });
}

/** What tells the card from the others, and must stay in sight. @param {Element} part */
const index = (part) => shape("g", { class: "index" }, part);

/** @param {Element} half */
const bothWays = (half) => [half, shape("g", { transform: "rotate(180 50 70)" }, half.cloneNode(true))];

/** A rank that is a word is spelled out, since its letter means nothing to a newcomer. @param {Look} card */
const wordOf = (card) => (!card.suit ? card.label : /^\d+$|^.$/.test(card.rank) ? "" : card.rank.replaceAll("_", " "));

/** @param {Look} card */
function middle(card) {
  const court = figure(card);
  const box = { x: 26, y: 11, width: 48, height: 118, rx: 3 };
  if (court) return [shape("rect", { class: "frame", ...box }), ...bothWays(court)];
  if (card.suit_drawing === "trump") {
    const half = shape("g", {}, placed(suitSign(card), 50, 30, 20));
    return [shape("rect", { class: "frame", ...box }), ...bothWays(half), rank(card, 50, 86, 46)];
  }
  if (hasPips(card) && (card.rank === "A" || card.rank === "1")) return [placed(suitSign(card), 50, 70, 46)];
  const pips = hasPips(card) && PIPS.get(card.rank);
  if (pips) {
    const places = [...pips[0].flatMap((y) => [36, 64].map((x) => [x, y])), ...pips[1].map((y) => [50, y])];
    return places.map(([x, y]) => placed(suitSign(card), x, y, 19, y > 70 && hasFrenchSuit(card)));
  }
  const word = wordOf(card);
  const name = fitted(word, 17, 70, { transform: "translate(56 90) rotate(-90)" });
  const marks = word ? [rank(card, 50, 45, 36), name] : [rank(card, 50, 86, 46)];
  return [shape("rect", { ...box, rx: 12 }), shape("g", { class: "reversed" }, ...marks)];
}

/** @param {Look} card */
function plain(card) {
  const court = (card.rank_drawing || !hasFrenchSuit(card)) && figure(card);
  const word = court ? "" : wordOf(card);
  const parts = [index(rank(card, 25, 45, 50))];
  if (card.suit) {
    parts.push(
      index(placed(suitSign(card), 25, 73, 35)),
      shape("g", { class: "beside" }, placed(suitSign(card), 74, 27, 35)),
    );
  } else {
    const letters = [...card.label];
    const start = letters.length > EDGE ? `${letters.slice(0, EDGE - 1).join("")}…` : card.label;
    parts.push(fitted(start, 28, 82, { transform: "translate(33 93) rotate(-90)" }));
  }
  if (court) return [...parts, shape("g", { class: "ornament", transform: "translate(22 66)" }, court)];
  if (hasPips(card)) return [...parts, shape("g", { class: "ornament" }, placed(suitSign(card), 73, 111, 40))];
  const panel = shape("rect", { class: "panel", x: 54, y: 6, width: 40, height: 128, rx: 7 });
  const mark = fitted(word, 26, 116, { transform: "translate(82 70) rotate(-90)" });
  return [...parts, panel, shape("g", { class: "panel reversed" }, mark)];
}

/** @type {WeakMap<Look, Element>} */
const drawn = new WeakMap();

/** @param {Look} card */
export function cardFace(card) {
  let picture = drawn.get(card);
  if (!picture) {
    const corner = shape("g", {}, rank(card, 13.5, 27, 26), card.suit ? placed(suitSign(card), 13.5, 40, 16) : "");
    picture = shape(
      "svg",
      { viewBox: "0 0 100 140", "aria-hidden": "true" },
      shape("g", { class: "full" }, ...middle(card), index(corner), bothWays(corner)[1]),
      shape("g", { class: "plain" }, ...plain(card)),
    );
    drawn.set(card, picture);
  }
  return picture.cloneNode(true);
}
