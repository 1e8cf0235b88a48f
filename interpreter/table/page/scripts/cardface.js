// The picture on a card, 100 by 140. It has a full face and a plain one, and the style sheet shows whichever suits
// the card's size.

import { JOKER, rankLabel } from "./words.js";

/** Each in a square of 100. @type {Values} */
const SUITS = {
  s: "M50 0C38 22 6 38 6 61c0 21 27 28 40 8-1 14-5 24-14 31h36c-9-7-13-17-14-31 13 20 40 13 40-8C94 38 62 22 50 0z",
  h: "M50 100C38 76 3 56 3 28 3-2 42-6 50 23 58-6 97-2 97 28c0 28-35 48-47 72z",
  d: "M50 0Q67 27 90 50 67 73 50 100 33 73 10 50 33 27 50 0z",
  c: "M46 62c0 18-5 31-14 38h36c-9-7-14-20-14-38a22 22 0 1 0 8-21 23 23 0 1 0-24 0 22 22 0 1 0 8 21z",
  k: "m50 0 13 36h37L70 59l12 38-32-23-32 23 12-38L0 36h37z",
};

/** The heights of the pips in the outer columns, and of those between them. @type {Record<string, number[][]>} */
const PIPS = {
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
};

/** @type {Values} */
const HATS = {
  K: "M39 33 36 18l8 7 6-10 6 10 8-7-3 15z",
  Q: "M40 33l-2-10 7 4 5-8 5 8 7-4-2 10q-10-3-20 0z",
  J: "M37 34q-2-12 14-12l13-6-3 8q5 4 2 10z",
  [JOKER]: "M39 34q-1-9-9-7 7-10 16 0-1-9 4-13 5 4 4 13 9-10 16 0-8-2-9 7z",
};

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size, turned = false) {
  const transform = `translate(${x} ${y}) scale(${(size / 100) * (turned ? -1 : 1)}) translate(-50 -50)`;
  return shape("path", { d: SUITS[suit], transform });
}

/** @param {string} face @param {number} x @param {number} y @param {number} size */
function rank(face, x, y, size) {
  const narrow = face[0] === "T" ? { textLength: size * 0.88, lengthAdjust: "spacingAndGlyphs" } : null;
  const label = face === JOKER ? "★" : rankLabel(face[0]);
  return shape("text", { x, y, "font-size": face === JOKER ? size * 0.85 : size, ...narrow }, label);
}

/** @param {Element} half */
const bothWays = (half) => [half, shape("g", { transform: "rotate(180 50 70)" }, half.cloneNode(true))];

/** The upper half of a court card. @param {string} face */
function figure(face) {
  const who = face === JOKER ? JOKER : face[0];
  const hair = who === "Q" ? "M39 31q-5 14-4 23h30q1-9-4-23z" : "M39 32q-3 9-1 15h24q2-6-1-15z";
  return shape(
    "g",
    {},
    shape("path", { d: "M27 70V62q3-10 16-12h14q13 2 16 12v8z" }),
    shape("path", { class: "hair", d: hair }),
    shape("path", { class: "gold", d: "M39 51h22L50 68zM27 68h46v2H27z" }),
    shape("path", { class: "skin", d: "M41 32h18v10q-1 10-9 11-8-1-9-11z" }),
    who === "K" ? shape("path", { class: "hair", d: "M41 43q5 5 9 2 4 3 9-2 0 11-9 15-9-4-9-15z" }) : "",
    shape("path", { class: "line", d: "M44.5 38.5h2M53.5 38.5h2M47.5 47.5q2.5 1.5 5 0" }),
    shape("path", { class: who === "K" || who === "Q" ? "gold" : "", d: HATS[who] }),
  );
}

/** @param {string} face */
function middle(face) {
  const suit = face[1];
  if (face[0] === "A") return [pip(suit, 50, 70, 46)];
  if (!(face[0] in PIPS)) {
    return [shape("rect", { class: "frame", x: 26, y: 11, width: 48, height: 118, rx: 3 }), ...bothWays(figure(face))];
  }
  const [outer, inner] = PIPS[face[0]];
  const places = [
    ...outer.flatMap((y) => [
      [36, y],
      [64, y],
    ]),
    ...inner.map((y) => [50, y]),
  ];
  return places.map(([x, y]) => pip(suit, x, y, 19, y > 70));
}

/** @type {Map<string, Element>} */
const drawn = new Map();

/** @param {string} face */
export function cardFace(face) {
  let picture = drawn.get(face);
  if (!picture) {
    const suit = face[1];
    const corner = shape("g", {}, rank(face, 13.5, 27, 26), face === JOKER ? "" : pip(suit, 13.5, 40, 16));
    const plain = [rank(face, 25, 45, 50), face === JOKER ? "" : pip(suit, 25, 73, 35), pip(suit, 73, 111, 40)];
    picture = shape(
      "svg",
      { viewBox: "0 0 100 140", "aria-hidden": "true" },
      shape("g", { class: "full" }, ...middle(face), ...bothWays(corner)),
      shape("g", { class: "plain" }, ...plain),
    );
    drawn.set(face, picture);
  }
  return picture.cloneNode(true);
}
