// Draws one zone of the view as a stack or as a row of cards, by who sees it and how many cards it holds.

import { card, handOrder, pickableCard } from "./cards.js";
import { showDialog } from "./dialog.js";
import { h, unseen } from "./dom.js";
import { capital, cardName, counted, named, pileName, spaced } from "./words.js";

const DECK = 0;
const SPREAD = 6; // so many face-down cards on the table lie side by side; more make a stack
const BACKS = 5; // of another's hand; a number says how many there are
const STUD = 8;
const ROW = 13;

/** @param {Zone} zone */
const zoneName = (zone) => (zone.pile ? pileName(zone.name, zone.pile) : spaced(zone.name));

/** The places of the cards that are drawn one by one; none for a stack. @param {View} view @param {number} number */
export function spread(view, number) {
  const zone = view.zones[number];
  const places = [...zone.cards.keys()];
  if (zone.seen === "hidden" && !zone.face_up.includes(true)) {
    const isLaidOut = zone.pile !== null || (zone.owner === null && number !== DECK && !zone.cards.some(Boolean));
    return isLaidOut && places.length <= SPREAD ? places : [];
  }
  if (zone.seen === "hidden" && places.length > SPREAD) return places.filter((at) => zone.face_up[at]).slice(-ROW);
  if (zone.owner !== null && zone.name === "hand") {
    if (zone.owner === view.seat) return places;
    return [...places.filter((at) => !zone.cards[at]).slice(-BACKS), ...places.filter((at) => zone.cards[at])];
  }
  const most = zone.owner === null ? Math.max(7, view.seats.length) : zone.owner === view.seat ? 8 : 6;
  return places.length > most ? places.slice(-3) : places;
}

/**
 * @param {Scene} scene @param {number} number @param {Notes} notes
 * @param {Set<string>} pickable the keys of the spots that can be picked
 */
export function drawZone({ game, view }, number, notes, pickable) {
  const zone = view.zones[number];
  const isMine = zone.owner !== null && zone.owner === view.seat;
  const isHand = zone.owner !== null && zone.name === "hand";
  const isMixed = isMine && zone.face_up.includes(true) && zone.face_up.includes(false);
  // A small hand, part up and part down, lies as it was dealt. In a large one, the shown cards are the exception.
  const isLaidOut = isMixed && zone.cards.length <= STUD;
  const places = spread(view, number);
  if (isMine && isHand && !isLaidOut && zone.cards.every(Boolean)) {
    const order = handOrder(game);
    places.sort((one, other) => order(zone.cards[one] ?? "", zone.cards[other] ?? ""));
  }
  const hasChoice = places.some((at) => pickable.has(`${number}:${at}`));

  const slots = places.map((at) => {
    const face = zone.cards[at];
    const key = `${number}:${at}`;
    const isOpen = zone.face_up[at] || zone.seen === "others" || (isMine && zone.seen !== "hidden");
    const style = !isOpen || (isLaidOut && !zone.face_up[at]) ? "secret" : "";
    const by = places.length <= view.seats.length && notes.laidBy.get(`${number}:${face}`);
    const layer = typeof by === "number" && (by === view.seat ? "You" : game.names[by]);
    const isShown = isMixed && !isLaidOut && zone.face_up[at];
    const told =
      face &&
      [cardName(face), style && "face down", isShown && "shown", layer && `from ${layer}`].filter(Boolean).join(", ");
    const slot =
      face && pickable.has(key)
        ? pickableCard({ key, face }, style)
        : h(
            "span",
            {
              class: `slot ${face ? "" : "down"} ${hasChoice ? "barred" : ""}`,
              role: told && "img",
              "aria-label": told,
            },
            card(face, style),
          );
    slot.dataset.at = String(at);
    if (isShown) slot.append(h("small", { class: "shown" }, "shown"));
    if (layer) slot.append(h("small", { class: "layer" }, layer));
    return slot;
  });

  const size = zone.cards.length;
  const unknown = places.filter((at) => !zone.cards[at]).length;
  const rows = Math.ceil(slots.length / (isMine && innerWidth < 700 ? ROW : 2 * ROW));
  const length = Math.ceil(slots.length / rows);
  const hidesSome = places.length < size;
  const look = () => lookThrough(zone, game);
  return h(
    "div",
    {
      class: `zone ${isHand ? "hand" : zone.pile ? "pile" : ""} ${slots.length > 7 ? "many" : ""} ${rows > 1 ? "rows" : ""}`,
      role: "group",
      "aria-label": `${zoneName(zone)}, ${counted(size, "card")}`,
      "data-zone": number,
    },
    slots.length === 0
      ? h("div", { class: "fan" }, h("span", { class: `slot ${size ? "stack" : "vacant"}` }, size > 0 && card(null)))
      : Array.from({ length: rows }, (_, row) =>
          h(
            "div",
            { class: `fan ${unknown === slots.length ? "backs" : ""}` },
            slots.slice(row * length, (row + 1) * length),
          ),
        ),
    hidesSome && !isHand && zone.face_up.includes(true)
      ? h(
          "button",
          { type: "button", class: "count", "aria-label": `Look through ${zoneName(zone)}`, onclick: look },
          size,
        )
      : (hidesSome || unknown > 3) && h("span", { class: "count", "aria-hidden": "true" }, size),
    unknown > 0 && unseen(`${zone.cards.filter((face) => !face).length} face down`),
    !isHand && h("span", { class: "label", "aria-hidden": "true" }, zoneName(zone)),
    Object.entries(zone.values).map(([name, text]) =>
      h("span", { class: "tag" }, `${spaced(name)} ${named(text, game)}`),
    ),
  );
}

/** @param {Zone} zone @param {GameMessage} game */
function lookThrough(zone, game) {
  const owner = zone.owner === null ? "" : named(`seat${zone.owner}.`, game);
  const cards = zone.cards.map((face) =>
    h("span", { class: "slot", role: "img", "aria-label": face ? cardName(face) : "face down" }, card(face)),
  );
  showDialog(capital(owner + zoneName(zone)), () => h("div", { class: "tray" }, cards));
}
