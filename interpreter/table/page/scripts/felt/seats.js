// Draws a seat: its name plate, its cards, and what it has staked or said.

import { h, unseen } from "../dom.js";
import { displayed, named, pictured, seatIn, signed, spaced, withCards } from "../words.js";
import { shortName } from "./names.js";
import { offersCards, pileKey, placeOf, spread } from "./places.js";
import { drawZones } from "./zones.js";

const BIDS = 4; // of what a player said before; the story has the rest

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

/** Whole, in letters small enough that its words need not break; the short one is for the tightest tables. @param {string} name @param {string} short */
function nameOf(name, short) {
  const both = [h("span", { class: "whole" }, name), h("span", { class: "short", "aria-hidden": "true" }, short)];
  const element = h("h2", { class: "name" }, short === name ? name : both);
  element.style.setProperty("--letters", String(Math.max(1, ...name.split(" ").map((word) => word.length))));
  return element;
}

/** @param {string[]} names the whole and the short one @param {Night} night @param {number} id @param {boolean} isDealer @param {Child[]} facts */
export function plate([name, short], night, id, isDealer, ...facts) {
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
      nameOf(name, short),
      h("p", { class: "facts" }, facts, absence && h("em", {}, absence)),
    ),
    isDealer && h("span", { class: "dealer", role: "img", "aria-label": "dealer" }, "D"),
  );
}

/** Where everyone is alone, there are no teams to speak of. @param {View} view @param {number} number */
function teamTag({ seats, seat }, number) {
  const { team } = seats[number];
  if (team === null || new Set(seats.map((each) => each.team)).size === seats.length) return null;
  const isAlone = seats.filter((each) => each.team === team).length === 1;
  const isPartner = seat !== null && seat !== number && seats[seat].team === team;
  return h("span", { class: `team team-${team % 4}` }, isAlone ? "alone" : isPartner ? "partner" : `team ${team + 1}`);
}

/** What is so of a seat for now, by the state of the game. @param {Scene} scene @param {number} number */
function standing({ view, marks, changes }, number) {
  const { status, stack, has_chosen } = view.seats[number];
  const roles = Object.keys(view.values).filter((name) => seatIn(view.values[name]) === number);
  // Whoever is asked anew is no longer held to their last answer.
  const isAsked = has_chosen || view.to_act.includes(number);
  const tags = marks.tags.filter(({ seat, name, words }) => seat === number && !(isAsked && words.includes(name)));
  const isAllIn = stack === 0 && view.pot > 0 && !changes.some(({ seat }) => seat === number);
  return [...roles, ...(status === "in" ? [...tags.map(({ name }) => name), ...(isAllIn ? ["all in"] : [])] : [])];
}

/** @param {Change} change */
const change = ({ name, by }) =>
  name
    ? h("span", { class: "tag change" }, `${spaced(name)} ${signed(by)}`)
    : h("span", { class: `tag ${by > 0 ? "won" : "lost"}` }, `${by > 0 ? "gets" : "pays"} ${Math.abs(by)}`);

/** @param {Scene} scene @param {number} number @param {Night} night @param {Notes} notes @param {Set<string>} pickable */
export function drawSeat(scene, number, night, notes, pickable) {
  const { game, view } = scene;
  const seat = view.seats[number];
  const isMine = number === view.seat;
  const toAct = night.playing && view.to_act.includes(number);

  const zones = [...view.zones.keys()].filter((at) => {
    const { owner, name, cards, lies } = view.zones[at];
    // The gaps of a grid are marked for as long as any of it is left.
    const isGap =
      lies !== null && view.zones.some((each) => each.owner === owner && each.name === name && each.cards.length);
    const isThere = cards.length > 0 || isGap || pickable.has(pileKey(at));
    return owner === number && isThere && placeOf(view, at, pickable) === "seat";
  });
  // Your own heaps of backs lie by your plate, and leave the room to your hand.
  const heaps = zones.filter(
    (at) =>
      isMine &&
      view.zones[at].pile === null &&
      !spread(view, at).length &&
      !offersCards(at, pickable) &&
      !pickable.has(pileKey(at)),
  );
  const rest = zones.filter((at) => !heaps.includes(at));
  const bids = notes.bids.get(number)?.slice(-BIDS) ?? [];
  // Where there are no chips, whoever leaves a deal has as a rule gone out, and not given up.
  const said = seat.status === "in" ? notes.said.get(number) : view.for_points ? "out" : seat.status;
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
      [isMine ? "You" : game.names[number], shortName(number, game)],
      night,
      game.people[number],
      number === view.dealer && !view.house_deals,
      purse,
      teamTag(view, number),
      displayed(seat.values, game, ""),
    ),
    h("div", { class: "zones" }, drawZones(scene, rest, notes, pickable)),
    heaps.length > 0 && h("div", { class: "heaps" }, drawZones(scene, heaps, notes, pickable)),
    h(
      "p",
      { class: "tags" },
      toAct &&
        !isMine &&
        h("span", { class: "tag thinking", role: "img", "aria-label": "to act" }, h("i"), h("i"), h("i")),
      bids.length > 0 && h("span", { class: "bids" }, unseen("earlier: "), pictured(bids.join(" · "), game)),
      standing(scene, number).map((name) => h("span", { class: "tag standing" }, spaced(name))),
      seat.has_chosen && h("span", { class: "tag chosen" }, "✓ chosen"),
      said && !seat.has_chosen && !notes.holds.has(number) && h("span", { class: "tag" }, pictured(said, game)),
      seat.staked > 0 && chips(seat.staked, "staked: "),
      holds && h("span", { class: "tag holds" }, isMine && unseen("You have "), withCards(named(holds, game))),
      won !== undefined && h("span", { class: "tag won" }, won ? `wins ${won}` : "wins"),
      scene.changes.filter((each) => each.seat === number).map(change),
    ),
  );
}
