// What a glance at a real table would recall from the events of this deal.

import { spaced } from "../words.js";
import { isHand } from "./places.js";

/** A bare number needs its side named, and "a pair of twos" does not. @param {string} side @param {string} text */
const brief = (side, text) => (side && text.length < 7 ? `${spaced(side)} ${text}` : text.replace(/^an? /, ""));

/** @param {Scene} scene @returns {Notes} */
export function takeNotes({ events: heard, view, marks }) {
  /** @type {Notes} */
  const notes = {
    said: new Map(),
    holds: new Map(),
    bids: new Map(),
    won: new Map(),
    laidBy: new Map(),
    lastPlay: new Map(),
    joined: new Set(),
    received: [],
    announced: {},
    confided: [],
  };
  const events = heard.filter(({ event }) => event !== "said");
  /** The word and the picks of what each seat said. @type {Map<number, Face[]>} */
  const spoken = new Map();
  let isUnderWay = false;
  for (const [index, event] of events.entries()) {
    if (event.event === "chose" || event.event === "wagered") {
      isUnderWay = true;
      notes.announced = {};
      // Cards that are passed at once arrive after every choice, so they stay marked.
      if (event.seat === view.seat) notes.received = [];
    }
    if (event.event === "told") {
      noteValue(notes, event, view);
      // What a choice has put on display is shown there, and goes when that does.
      const isShown = event.seat !== null ? event.name in view.seats[event.seat].values : event.zone === null;
      for (const [seat, words] of spoken) {
        if (!isShown || words[1] !== event.text || words[2]) continue;
        notes.said.delete(seat);
        notes.bids.get(seat)?.pop();
      }
      spoken.clear();
    } else if (event.event === "confided") {
      if (event.text !== null) notes.confided.push(event);
    } else if (event.event === "wagered") {
      if (event.all_in) notes.said.delete(event.seat);
      else notes.said.set(event.seat, event.word);
    } else if (event.event === "chose") {
      noteChoice(notes, event, events[index + 1]);
      spoken.set(event.seat, [event.word, ...event.picks]);
    } else if (event.event === "scored") {
      notes.holds.set(event.seat, event.sides.map(([side, text]) => brief(side, text)).join("\n"));
    } else if (event.event === "won") {
      for (const [at, seat] of event.seats.entries()) notes.won.set(seat, (notes.won.get(seat) ?? 0) + event.chips[at]);
    } else if (event.event === "moved") {
      noteMove(notes, event, view, isUnderWay);
    }
  }
  for (const seat of view.to_act) notes.said.delete(seat);
  for (const [seat, bids] of notes.bids) if (notes.said.has(seat)) bids.pop();
  for (const [seat, said] of notes.said) {
    const stands = marks.tags.some((tag) => tag.words.includes(said) && (tag.seat ?? seat) === seat);
    if (stands) notes.said.delete(seat);
  }
  return notes;
}

/** @param {Notes} notes @param {Extract<Happening, {event: "told"}>} event @param {View} view */
function noteValue(notes, { seat, zone, name, text }, view) {
  if (zone !== null) return;
  if (seat === null && text === "none") delete notes.announced[name];
  else if (seat === null) notes.announced[name] = text;
  else if (text !== "none" && !(name in view.seats[seat].values)) notes.holds.set(seat, `${spaced(name)} ${text}`);
}

/** @param {Notes} notes @param {Extract<Happening, {event: "chose"}>} event @param {Happening | undefined} next */
function noteChoice(notes, { seat, word, picks, takes_cards }, next) {
  // Cards that are laid down speak for themselves.
  if ((next?.event === "moved" && next.picked) || takes_cards || picks.includes(null)) notes.said.delete(seat);
  else if (next?.event === "shown" || picks.length > 2) notes.said.set(seat, word);
  else {
    notes.said.set(seat, [word, ...picks].join(" "));
    notes.bids.set(seat, [...(notes.bids.get(seat) ?? []), picks.join(" ") || word]);
  }
}

/** @param {Notes} notes @param {Moved} event @param {View} view @param {boolean} isUnderWay whether anyone has had a turn */
function noteMove(notes, event, { zones, seat }, isUnderWay) {
  const owners = event.to.map((zone) => zones[zone].owner);
  if (owners[0] === null || (!event.picked && (owners.length > 1 || event.how === "move"))) notes.said.clear();
  notes.bids.clear();
  for (const [at, lot] of event.lots.entries()) {
    const [from, to] = [zones[lot.zone].owner, event.to[at]];
    const isPlay = event.how === "move" && event.picked && from !== null && owners[at] === null && !event.under;
    for (const owner of [from, owners[at]]) if (owner !== null && !notes.won.size) notes.holds.delete(owner);
    notes.lastPlay.delete(lot.zone);
    if (isPlay) notes.lastPlay.set(to, { seat: from, cards: lot.cards.length });
    else if (!event.under) notes.lastPlay.delete(to);
    const isMine = owners[at] === seat && from !== seat && isHand(zones[to]);
    if (isMine && (isUnderWay || from !== null)) notes.received.push(...lot.cards.map((face) => `${to}:${face}`));
    for (const face of lot.cards) {
      const key = `${to}:${face}`;
      if (face && isPlay) notes.laidBy.set(key, from);
      else notes.laidBy.delete(key);
      if (event.how === "move" && at > 0 && to === event.to[0]) notes.joined.add(key);
      else notes.joined.delete(key);
    }
  }
}
