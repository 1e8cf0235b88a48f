// The cards of the game on the table: what each is called, and how it looks. One that the server does not describe is French.

/** @type {Values} */
const FRENCH = { c: "clubs", d: "diamonds", s: "spades", h: "hearts" };
/** @type {Values} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const JOKER = "Jk";
/** Each is dark enough to be read on a card. A suit with no colour gets one that no other has. */
const INKS = new Map([
  ["blue", "#1259c3"],
  ["red", "#c51f2e"],
  ["green", "#11753a"],
  ["purple", "#6a3aa8"],
  ["orange", "#c85a00"],
  ["black", "#1c1d22"],
  ["pink", "#c92f86"],
  ["brown", "#6e4218"],
  ["yellow", "#a97c00"],
  ["grey", "#5f666d"],
]);
const LIGHTEST = 125; // of 255

/** @type {Map<string, Look>} */
let looks = new Map();
/** A card of each suit, in the order of a sorted hand. @type {Map<string, Look>} */
let suits = new Map();
/** Finds the cards in a sentence. */
export let cardPattern = /$^/;

/** @param {string} face @returns {Look} */
function french(face) {
  const suit = FRENCH[face[1]] ?? null;
  const plain = { sign: null, colour: null, rank_sign: null, suit_drawing: null, suit };
  if (!suit) return { ...plain, name: "joker", label: "joker", rank: "joker", sign: "★", rank_drawing: "fool" };
  const name = `${RANKS[face[0]] ?? face[0]} of ${suit}`;
  return { ...plain, name, label: rankLabel(face[0]), rank: face[0], rank_drawing: null };
}

/** @param {Record<string, Look>} own @param {string[]} names of the players, which stay words even if a card is typed like a part of one */
export function usePack(own, names) {
  const usual = [...[..."23456789TJQKA"].flatMap((rank) => Object.keys(FRENCH).map((suit) => rank + suit)), JOKER];
  looks = new Map(usual.map((face) => [face, french(face)]));
  suits = new Map(Object.keys(FRENCH).map((letter) => [FRENCH[letter], look(`A${letter}`)]));
  for (const [face, each] of Object.entries(own)) {
    looks.set(face, each);
    if (each.suit && !hasFrenchSuit(each) && !(suits.get(each.suit)?.suit_drawing ?? null)) {
      suits.delete(each.suit);
      suits.set(each.suit, each);
    }
  }
  const escaped = (/** @type {string} */ text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const any = [...looks.keys()].map(escaped).join("|");
  const inNames = names.flatMap((name) =>
    [...name.matchAll(new RegExp(any, "gu"))].map(
      ({ index }) => `(?!(?<=${escaped(name.slice(0, index))})${escaped(name.slice(index))}(?![\\p{L}\\p{N}_]))`,
    ),
  );
  // The narrator puts a word joiner after an author's word that is only spelt like a card.
  cardPattern = new RegExp(`(?<![\\p{L}\\p{N}_])${inNames.join("")}(${any})(?![\\p{L}\\p{N}_\\u2060])`, "u");
}

/** @param {string} face */
export const look = (face) => looks.get(face) ?? french(face);

/** @param {string} suit */
export const suitLook = (suit) => suits.get(suit);

/** @param {Look} card */
export const hasFrenchSuit = ({ suit, suit_drawing }) => !suit_drawing && Object.values(FRENCH).includes(suit ?? "");

/** The French suits come first, and cards with no suit last. @param {Look} card */
export const suitPlace = ({ suit }) => (suit ? [...suits.keys()].indexOf(suit) : suits.size);

/** @param {string} rank */
export function rankLabel(rank) {
  return rank === "T" ? "10" : rank;
}

/** A French suit's is left to the style sheet, where a player can change it. @param {Look} card */
export function ink(card) {
  const { colour } = card;
  if (hasFrenchSuit(card) && (colour === null || colour === "red" || colour === "black")) return null;
  if (colour?.startsWith("#")) return darkened(colour);
  if (colour || !card.suit) return INKS.get(colour ?? "purple") ?? null;
  const all = [...suits.values()].filter((each) => !hasFrenchSuit(each));
  const spare = [...INKS.keys()].filter((name) => all.every((each) => each.colour !== name));
  const place = all.filter((each) => !each.colour).findIndex((each) => each.suit === card.suit);
  return INKS.get(spare[place % spare.length] ?? "black") ?? null;
}

/** @param {string} code such as `#1b7f3b` */
function darkened(code) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(code.slice(at, at + 2), 16));
  const factor = Math.min(1, LIGHTEST / (0.25 * red + 0.67 * green + 0.08 * blue));
  return `rgb(${[red, green, blue].map((part) => Math.round(part * factor)).join(" ")})`;
}

/** Gives an element the card's colour. @template {HTMLElement} T @param {T} element @param {Look} card */
export function inked(element, card) {
  const colour = ink(card);
  if (colour) element.style.color = colour;
  else element.classList.add(`suit-${card.suit?.[0]}`);
  return element;
}

usePack({}, []);
