// Where on the table a zone is drawn, and which of its cards are drawn one by one.

import { look } from "../cards/pack.js";

const DECK = 0;
const SPREAD = 6; // so many face-down cards on the table lie side by side; more make a stack
const BACKS = 5; // of another's hand; a number says how many there are
const BENEATH = 2; // so many cards peep out from under the latest

/** The key of the spot that stands for a whole zone. @param {number} number */
export const pileKey = (number) => `pile:${number}`;

/** @param {Zone} zone */
export const isHand = (zone) => zone.owner !== null && zone.name === "hand";

/** @param {Zone} zone */
export const isMeld = ({ pile, lies, team }) =>
  pile !== null && (lies === "row" || (team !== null && lies !== "stack" && lies !== "grid"));

/** Whether it needs the whole width of a phone. @param {Zone} zone */
export const isBroad = (zone) => isMeld(zone) || zone.lies === "column" || zone.team !== null;

/** @param {Zone} zone @param {View} view */
export const isOurs = (zone, { seat, seats }) =>
  seat !== null && (zone.team === null ? zone.owner === seat : zone.team === seats[seat].team);

/** @param {number} number @param {Set<string>} pickable */
export const offersCards = (number, pickable) => [...pickable].some((key) => key.startsWith(`${number}:`));

/**
 * At its owner's seat, in the middle, or on a band across the table: for what a seat has no room for.
 * @param {View} view @param {number} number @param {Set<string>} pickable
 */
export function placeOf(view, number, pickable) {
  const zone = view.zones[number];
  if (zone.owner === null) return zone.team !== null && zone.pile ? "band" : "middle";
  const isPlayedFrom = zone.owner !== view.seat && !zone.pile && (zone.open || offersCards(number, pickable));
  return isBroad(zone) || isPlayedFrom ? "band" : "seat";
}

/** The places of the cards that are drawn one by one; none for a stack of backs. @param {View} view @param {number} number */
export function spread(view, number) {
  const zone = view.zones[number];
  const places = [...zone.cards.keys()];
  if (zone.lies === "stack") return places.slice(-1).filter((at) => zone.cards[at] || zone.pile);
  if (zone.lies === "grid" && zone.pile) return places.slice(-1);
  if (zone.lies || zone.open || isMeld(zone) || zone.habit === "spread") return places;
  if (zone.seen === "hidden" && !zone.face_up.includes(true)) {
    const isLaidOut = zone.pile !== null || (zone.owner === null && number !== DECK && !zone.cards.some(Boolean));
    return isLaidOut && places.length <= SPREAD ? places : [];
  }
  if (zone.seen === "hidden" && places.length > SPREAD) {
    return places.filter((at) => zone.face_up[at] || (at === places.length - 1 && !zone.cards[at]));
  }
  if (isHand(zone)) {
    if (zone.owner === view.seat) return places;
    return [...places.filter((at) => !zone.cards[at]).slice(-BACKS), ...places.filter((at) => zone.cards[at])];
  }
  return isHeap(view, number) ? places.slice(-1 - BENEATH) : places;
}

/** Whether only the latest cards matter, or are all that there is room for. @param {View} view @param {number} number */
export function isHeap(view, number) {
  const zone = view.zones[number];
  if (zone.lies || zone.open || zone.seen === "hidden" || isMeld(zone) || isHand(zone) || zone.habit === "spread")
    return false;
  const most = zone.owner === null ? Math.max(7, view.seats.length) : 8;
  return zone.habit === "heap" || (zone.cards.length > most && !bookSize(zone));
}

/** How many cards each book has, if a player's zone is nothing but books of one rank each. @param {Zone} zone */
export function bookSize({ cards, owner, name, seen, lies, pile }) {
  if (owner === null || name === "hand" || seen === "hidden" || lies || pile || !cards.every(Boolean)) return 0;
  const ranks = cards.map((face) => look(face ?? "").rank);
  const isOf = (/** @type {number} */ size) =>
    ranks.length % size === 0 && ranks.every((rank, at) => rank === ranks[at - (at % size)]);
  return [4, 3, 2].find((size) => isOf(size) && (size === 4 || ranks.length > 2 * size)) ?? 0;
}

/** The places that are drawn of a heap or a stack, with the whole of the last play. @param {Zone} zone @param {number} played */
export const withLastPlay = (zone, played) => [...zone.cards.keys()].slice(-played - (zone.lies ? 0 : BENEATH));
