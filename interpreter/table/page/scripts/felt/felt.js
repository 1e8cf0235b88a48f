// Lays the table out: the seats round it, clockwise from the viewer's, and the shared cards and chips in its middle.

import { h } from "../dom.js";
import { invitation } from "../panels/invitation.js";
import { capital, signed, spaced, whose, withCards } from "../words.js";
import { lay } from "./layout.js";
import { shortNames } from "./names.js";
import { takeNotes } from "./notes.js";
import { isBroad, isMeld, isOurs, pileKey, placeOf } from "./places.js";
import { drawSeat, plate } from "./seats.js";
import { stakes } from "./stakes.js";
import { NO_MARKS, untouched } from "./steps.js";
import { drawZones } from "./zones.js";

const BANNER = 110; // letters; of a longer outcome, the latest sentences are shown

/** @param {Scene} latest @param {Night} night @param {Set<string>} pickable */
export function drawGame(latest, night, pickable) {
  const isVoid = night.results[latest.game.number - 1]?.void;
  const nothing = { events: [], caption: [], outcome: [], changes: [], marks: NO_MARKS };
  const scene = isVoid ? { ...latest, view: untouched(latest.view), ...nothing } : latest;
  const { game, view } = scene;
  const notes = takeNotes(scene);
  const seats = view.seats.map((_, number) => drawSeat(scene, number, night, notes, pickable));
  // An empty place stays marked once it has been used, so that the cards beside it keep still.
  const used = new Set(scene.events.flatMap((event) => (event.event === "moved" && event.picked ? event.to : [])));
  const hasColumns = view.zones.some((zone) => zone.lies === "column");
  const at = (/** @type {string} */ place) =>
    [...view.zones.keys()].filter((number) => {
      const zone = view.zones[number];
      const isKept = zone.lies !== null || hasColumns || (used.has(number) && zone.seen === "public");
      const isMarked = zone.pile !== null ? !isMeld(zone) : zone.owner === null && zone.team === null && isKept;
      const isThere = zone.cards.length > 0 || isMarked || pickable.has(pileKey(number));
      return isThere && placeOf(view, number, pickable) === place;
    });
  const middle = [
    h("h2", { class: "unseen" }, "On the table"),
    stakes(scene, notes),
    h("div", { class: "zones" }, drawZones(scene, at("middle"), notes, pickable)),
  ];
  const bands = (/** @type {boolean} */ areOurs) =>
    drawBands(
      scene,
      at("band").filter((number) => isOurs(view.zones[number], view) === areOurs),
      notes,
      pickable,
    );
  lay({
    seats,
    mine: view.seat,
    middle,
    key: `game ${game.number} ${view.deal}`,
    caption: !view.over && caption(scene),
    bands: [h("div", { class: "bands above" }, bands(false)), h("div", { class: "bands below" }, bands(true))],
    isBroad: view.zones.some(isBroad),
  });
}

/** @param {Scene} scene */
function caption({ outcome, caption }) {
  const fits = (/** @type {string} */ _, /** @type {number} */ at) =>
    at === outcome.length - 1 || outcome.slice(at).join(" ").length <= BANNER;
  const lines = outcome.length ? outcome.filter(fits) : caption.slice(-2);
  return h("p", { class: `caption ${outcome.length ? "outcome" : ""}` }, h("span", {}, withCards(lines.join(" "))));
}

/** One for each zone of a player or team, with all its piles. @param {Scene} scene @param {number[]} numbers @param {Notes} notes @param {Set<string>} pickable */
function drawBands(scene, numbers, notes, pickable) {
  const { zones } = scene.view;
  const first = (/** @type {number} */ at) => at + 1 - (zones[at].pile ?? 1);
  return [...new Set(numbers.map(first))].map((start) => {
    const zone = zones[start];
    const name = capital(whose(zone, scene.game) + spaced(zone.name));
    const piles = numbers.filter((at) => first(at) === start);
    return h(
      "section",
      { class: "band", "aria-label": name },
      h("h3", { class: `label ${zone.team === null ? "" : `team-${zone.team % 4}`}` }, name),
      drawZones(scene, piles, notes, pickable),
    );
  });
}

/** Before the first game. @param {Room} room */
export function drawLobby(room) {
  const { night } = room;
  const people = night.people.filter((person) => !person.left);
  const mine = people.findIndex((person) => person.id === night.you);
  const short = shortNames(people.map(({ name }) => name));
  const seats = people.map((person, at) =>
    h(
      "section",
      { class: `seat ${at === mine ? "mine" : "other"}` },
      plate(
        [person.name, short[at]],
        night,
        person.id,
        person.id === night.dealer,
        night.games > 0 && h("b", {}, signed(person.chips)),
      ),
    ),
  );
  const greeting = h(
    "p",
    { class: "greeting" },
    "Welcome to the table.",
    h("small", {}, "Type your name below, and pull up a chair."),
  );
  lay({
    seats,
    mine: mine < 0 ? null : mine,
    middle: mine < 0 && !night.host ? greeting : invitation(room),
    key: `lobby ${people.length}`,
  });
}
