// Draws a seat: its name plate, its cards, and what it has staked or said.

import { h, unseen } from "./dom.js";
import { named, signed, spaced, withCards } from "./words.js";
import { drawZone } from "./zones.js";

/** @param {number} amount @param {string} told what the chips are, for a screen reader @param {(amount: number) => string} [write] */
export function chips(amount, told, write = String) {
  return h(
    "span",
    { class: "chips" },
    h("i", { class: `chip worth-${Math.min(3, String(Math.abs(amount)).length)}` }),
    unseen(told),
    write(amount),
  );
}

/** @param {string} name @param {Night} night @param {number} id @param {boolean} isDealer @param {Child[]} facts */
export function plate(name, night, id, isDealer, ...facts) {
  const place = night.people.findIndex((each) => each.id === id);
  const person = /** @type {Person | undefined} */ (night.people[place]);
  const hue = (Math.abs(place) * 3) % 8;
  const initial = [...(person?.name ?? name)][0];
  const absence =
    !person || person.bot ? "" : person.away || person.left ? "bot playing" : person.online ? "" : "offline";
  return h(
    "div",
    { class: "plate" },
    h("span", { class: `avatar ${person?.bot ? "bot" : `hue-${hue}`}`, "aria-hidden": "true" }, initial),
    h(
      "div",
      { class: "about" },
      h("h2", { class: "name" }, name),
      h("p", { class: "facts" }, facts, absence && h("em", {}, absence)),
    ),
    isDealer && h("span", { class: "dealer", role: "img", "aria-label": "dealer" }, "D"),
  );
}

/** @param {Scene} scene @param {number} number @param {Night} night @param {Notes} notes @param {Set<string>} pickable */
export function drawSeat(scene, number, night, notes, pickable) {
  const { game, view } = scene;
  const seat = view.seats[number];
  const isMine = number === view.seat;
  const toAct = night.playing && view.to_act.includes(number);

  const zones = [...view.zones.keys()].filter((at) => view.zones[at].owner === number && view.zones[at].cards.length);
  const said = seat.status === "in" ? notes.said.get(number) : seat.status;
  const holds = notes.holds.get(number) ?? (isMine && seat.status === "in" ? view.worth : null);
  const won = notes.won.get(number);
  const purse =
    seat.stack === null ? !view.for_points && chips(seat.net, "chips won: ", signed) : chips(seat.stack, "stack: ");
  return h(
    "section",
    {
      class: `seat ${isMine ? "mine" : "other"} ${seat.status} ${toAct ? "to-act" : ""} ${won === undefined ? "" : "winner"}`,
      "data-seat": number,
    },
    plate(
      isMine ? "You" : game.names[number],
      night,
      game.people[number],
      number === view.dealer && !view.house_deals,
      purse,
      seat.team !== null && h("span", { class: `team team-${seat.team % 4}` }, `team ${seat.team + 1}`),
      Object.entries(seat.values).map(([name, text]) =>
        h("span", {}, `${spaced(name)} `, h("b", {}, withCards(named(text, game)))),
      ),
    ),
    h(
      "div",
      { class: "zones" },
      zones.map((at) => drawZone(scene, at, notes, pickable)),
    ),
    h(
      "p",
      { class: "tags" },
      toAct &&
        !isMine &&
        h("span", { class: "tag thinking", role: "img", "aria-label": "to act" }, h("i"), h("i"), h("i")),
      seat.has_chosen && h("span", { class: "tag chosen" }, "✓ chosen"),
      said && !seat.has_chosen && !notes.holds.has(number) && h("span", { class: "tag" }, withCards(named(said, game))),
      seat.staked > 0 && chips(seat.staked, "staked: "),
      holds && h("span", { class: "tag holds" }, isMine && unseen("You have "), withCards(named(holds, game))),
      won !== undefined && h("span", { class: "tag won" }, won ? `wins ${won}` : "wins"),
    ),
  );
}
