// Draws zones of the view: as the rules say that they lie, or else by who sees them and how many cards they hold.

import { card } from "../cards/cards.js";
import { byId, h, unseen } from "../dom.js";
import { showDialog } from "../panels/dialog.js";
import { capital, cardName, counted, pictured, spaced, whose, zoneName } from "../words.js";
import { shortName } from "./names.js";
import { bookSize, isHand, isMeld, offersCards, pileKey } from "./places.js";
import { drawSlots, topPlay } from "./slots.js";

const FINGER = 24; // pixels of each card of a hand, where there is room
const FINGERTIP = 19; // and where another row would cost too much
const SHORT = 700; // pixels of a window's height

/**
 * The piles of a zone that says how it lies stay together, under one label.
 * @param {Scene} scene @param {number[]} numbers @param {Notes} notes @param {Set<string>} pickable the keys of the spots that can be picked
 */
export function drawZones(scene, numbers, notes, pickable) {
  const { zones } = scene.view;
  const first = (/** @type {number} */ at) =>
    zones[at].lies || isMeld(zones[at]) ? at + 1 - (zones[at].pile ?? 1) : at;
  return [...new Set(numbers.map(first))].map((start) => {
    const piles = numbers.filter((at) => first(at) === start).map((at) => drawZone(scene, at, notes, pickable));
    const zone = zones[start];
    if (zone.pile === null || !(zone.lies || isMeld(zone))) return piles;
    const name = spaced(zone.name);
    const group = h(
      "div",
      { class: `piles ${isMeld(zone) ? "melds" : `${zone.lies}s`}`, role: "group", "aria-label": name },
      piles,
      zone.lies === "stack" && h("span", { class: "label", "aria-hidden": "true" }, name),
    );
    group.style.setProperty("--across", String(zone.columns ?? piles.length));
    return group;
  });
}

/** @param {Zone} zone @param {number} cards @param {boolean} isNear whether it lies at this seat or across the table */
function rowsOf(zone, cards, isNear) {
  if (!isNear || (zone.lies && !isHand(zone))) return 1;
  const inRow = (/** @type {number} */ each) => Math.floor((Math.min(byId("felt").clientWidth, 680) - 16) / each) - 1;
  return Math.ceil(cards / inRow(cards > 2 * inRow(FINGER) || innerHeight < SHORT ? FINGERTIP : FINGER));
}

/** A word needs no name, and nor does a number that is the only one. @param {Scene} scene @param {number} number */
function pileTags({ game, view, marks }, number) {
  const values = Object.entries(view.zones[number].values).filter(([, text]) => text !== "no");
  const isNumber = (/** @type {string} */ text) => /^-?\d/.test(text);
  const numbers = values.filter(([, text]) => isNumber(text)).length;
  const tag = (/** @type {string[]} */ [name, text]) => {
    if (text === "yes") return h("span", { class: "tag standing" }, spaced(name));
    const label = `${spaced(name)} `;
    return h(
      "span",
      { class: "tag" },
      isNumber(text) && numbers > 1 ? label : unseen(label),
      h("b", {}, pictured(text, game)),
    );
  };
  const tags = [...values, ...marks.tags.filter(({ zone }) => zone === number).map(({ name }) => [name, "yes"])];
  return tags.length > 0 && h("div", { class: "tags" }, tags.map(tag));
}

/** @param {Scene} scene @param {number} number @param {Notes} notes @param {Set<string>} pickable */
function drawZone(scene, number, notes, pickable) {
  const { game, view } = scene;
  const zone = view.zones[number];
  const slots = drawSlots(scene, number, notes, pickable);
  const size = zone.cards.length;
  const unknown = slots.filter((slot) => slot.matches(".down")).length;
  const isNear = zone.owner !== null && (zone.owner === view.seat || zone.open || offersCards(number, pickable));
  const isOfBooks = bookSize(zone) > 0;
  const rows = isOfBooks ? 1 : rowsOf(zone, slots.length, isNear);
  const length = Math.ceil(slots.length / rows);
  const hidesSome = slots.length < size || (!isOfBooks && slots.some((slot) => slot.matches(".alike")));
  const play = topPlay(view, number, notes);
  const name = whose(zone, game) + zoneName(zone);
  const label = zone.team === null ? zoneName(zone) : name;
  const isGrouped = zone.pile !== null && (zone.lies !== null || isMeld(zone));
  const kinds = [
    isHand(zone) ? "hand" : zone.pile && "pile",
    isMeld(zone) && "meld",
    zone.lies && !isHand(zone) && `lies-${zone.lies}`,
    isOfBooks && "books",
    zone.team !== null && !zone.pile && "of-team",
    rows > 1 && "rows",
    zone.owner === null && slots.some((slot) => slot.matches(".pick:not([data-face])")) && "fanned",
  ];
  const hasLabel = !isHand(zone) && !isGrouped;
  const open = { type: "button", "aria-label": `Look through ${name}`, onclick: () => lookThrough(zone, name) };
  const count =
    hidesSome && !isHand(zone) && zone.face_up.includes(true)
      ? h("button", { ...open, class: "count" }, size)
      : (hidesSome || (unknown > 3 && !zone.lies)) && h("span", { class: "count", "aria-hidden": "true" }, size);
  // The count lies on a back, and never on a face.
  const isCountedBelow = count && !isGrouped && unknown < slots.length;
  const element = h(
    "div",
    {
      class: `zone ${kinds.filter(Boolean).join(" ")}`,
      role: "group",
      "aria-label": `${label}, ${counted(size, "card")}`,
      "data-zone": number,
    },
    slots.length === 0
      ? h("div", { class: "fan" }, h("span", { class: `slot ${size ? "stack" : "vacant"}` }, size > 0 && card(null)))
      : Array.from({ length: rows }, (_, row) =>
          h(
            "div",
            { class: `fan ${unknown === slots.length && (!zone.lies || isHand(zone)) ? "backs" : ""}` },
            slots.slice(row * length, (row + 1) * length),
          ),
        ),
    !isCountedBelow && count,
    unknown > 0 && unseen(`${zone.cards.filter((face) => !face).length} face down`),
    (hasLabel || isCountedBelow) &&
      h(
        "div",
        { class: "foot" },
        hasLabel && h("span", { class: "label", "aria-hidden": "true" }, label),
        play && h("span", { class: "player" }, unseen("last played by "), shortName(play.seat, game)),
        isCountedBelow && count,
      ),
    pileTags(scene, number),
    pickable.has(pileKey(number)) &&
      h("button", { type: "button", class: "target", hidden: true, "data-key": pileKey(number), "aria-label": name }),
  );
  element.style.setProperty("--length", String(length || 1));
  if (zone.columns && !zone.pile) element.style.setProperty("--across", String(zone.columns));
  return element;
}

/** @param {Zone} zone @param {string} name */
function lookThrough(zone, name) {
  const cards = zone.cards.map((face) =>
    h("span", { class: "slot", role: "img", "aria-label": face ? cardName(face) : "face down" }, card(face)),
  );
  showDialog(capital(name), () => h("div", { class: "tray" }, cards));
}
