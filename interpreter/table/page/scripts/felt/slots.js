// Draws the cards of one zone: which of them, in what order, and with what marks.

import { card, handOrder, pickableCard } from "../cards/cards.js";
import { look } from "../cards/pack.js";
import { h } from "../dom.js";
import { cardName, whose, zoneName } from "../words.js";
import { shortName } from "./names.js";
import { bookSize, isHand, isHeap, isMeld, offersCards, spread, withLastPlay } from "./places.js";

const STUD = 8;
const SHORT_MELD = 4; // a longer one is closed up where its cards are of one rank
/** Each mark's class, and what a screen reader says of it. */
const MARKS = { wild: "wild", winning: "wins", received: "new", shown: "shown" };

/** @param {Zone} zone @param {number[]} places @param {GameMessage} game */
function isRun(zone, places, { ranks }) {
  const cards = places.map((at) => look(zone.cards[at] ?? ""));
  const heights = cards.map(({ rank }) => ranks.indexOf(rank));
  const isOneSuit = cards.every(({ suit }) => suit === cards[0].suit);
  return isOneSuit && Math.max(...heights) - Math.min(...heights) === cards.length - 1;
}

/** The play that lies on top, where it is not plain from the cards whose it is. @param {View} view @param {number} number @param {Notes} notes */
export function topPlay(view, number, notes) {
  const [zone, play] = [view.zones[number], notes.lastPlay.get(number)];
  if (!play || zone.pile || !zone.cards.at(-1) || zone.seen === "hidden") return null;
  return isHeap(view, number) || zone.lies === "stack" || (!zone.lies && !zone.habit && play.cards > 1) ? play : null;
}

/**
 * The places that are drawn, in order. Those that are `closed` show only an edge, and those `beneath` are not the latest.
 * @param {Scene} scene @param {number} number @param {Notes} notes @param {Set<string>} pickable @param {boolean} keepsOrder
 */
function arrange({ game, view }, number, notes, pickable, keepsOrder) {
  const zone = view.zones[number];
  const played = topPlay(view, number, notes)?.cards;
  const isPiled = isHeap(view, number) || (played && zone.lies === "stack");
  const usual = isPiled && played ? withLastPlay(zone, played) : spread(view, number);
  const hidesChoice = [...zone.cards.keys()].some((at) => pickable.has(`${number}:${at}`) && !usual.includes(at));
  const places = hidesChoice ? [...zone.cards.keys()] : usual;
  const beneath = !hidesChoice && (isPiled || played) ? places.slice(0, -(played ?? 1)) : [];
  const isSorted = isMeld(zone)
    ? isRun(zone, places, game)
    : !zone.lies &&
      (isHand(zone)
        ? zone.owner === view.seat || zone.open
        : zone.seen === "hidden" && zone.owner !== null && places.length > STUD);
  if (isSorted && !keepsOrder && places.every((at) => zone.cards[at])) {
    const order = handOrder(game);
    places.sort((one, other) => order(zone.cards[one] ?? "", zone.cards[other] ?? ""));
  }
  const rankAt = (/** @type {number} */ at) => zone.cards[at] && look(zone.cards[at]).rank;
  const hasChoice = offersCards(number, pickable);
  const book = hasChoice ? 0 : bookSize(zone);
  if (book) return { places, beneath, closed: places.filter((at) => (at + 1) % book > 0) };
  if (!isMeld(zone) || hasChoice || (places.length <= SHORT_MELD && zone.lies !== "column"))
    return { places, beneath, closed: [] };
  // The cards that make a set close up, and its wild cards stay in sight before them.
  const set = places.filter(
    (at) => places.filter((each) => rankAt(each) === rankAt(at)).length >= Math.min(4, places.length / 2),
  );
  places.sort((one, other) => Number(set.includes(one)) - Number(set.includes(other)));
  return { places, beneath, closed: places.filter((at, index) => rankAt(at) === rankAt(places[index + 1])) };
}

/** The places of as many copies as are listed, the latest first. @param {Zone} zone @param {number} number @param {string[]} keys */
function placesOf(zone, number, keys) {
  const left = [...keys];
  return [...zone.cards.keys()].reverse().filter((at) => {
    const found = left.indexOf(`${number}:${zone.cards[at]}`);
    return found >= 0 && left.splice(found, 1);
  });
}

/** @param {Scene} scene @param {number} number @param {Notes} notes @param {Set<string>} pickable */
export function drawSlots(scene, number, notes, pickable) {
  const { game, view, marks } = scene;
  const zone = view.zones[number];
  const isMine = zone.owner !== null && zone.owner === view.seat;
  const isMixed = isMine && !zone.lies && zone.face_up.includes(true) && zone.face_up.includes(false);
  // A small hand, part up and part down, lies as it was dealt. In a large one, the shown cards are the exception.
  const isLaidOut = isMixed && zone.cards.length <= STUD && !view.for_points;
  const { places, beneath, closed } = arrange(scene, number, notes, pickable, isLaidOut);
  const isBarred = (offersCards(number, pickable) && !zone.pile) || (isMine && isHand(zone) && marks.could_play);
  const received = placesOf(zone, number, notes.received);
  const marked = {
    wild: placesOf(zone, number, marks.wild),
    winning: placesOf(zone, number, marks.winning),
    received: received.length < zone.cards.length || received.length === 1 ? received : [],
    shown: isMixed && !isLaidOut ? places.filter((at) => zone.face_up[at]) : [],
  };
  const namesEach =
    !zone.lies && !isMeld(zone) && !zone.habit && places.length <= view.seats.length && !topPlay(view, number, notes);

  return places.map((at, index) => {
    const face = zone.cards[at];
    const key = `${number}:${at}`;
    const isOpen =
      zone.face_up[at] || zone.seen === "others" || zone.seen === "team" || (isMine && zone.seen !== "hidden");
    const style = !isOpen || (isLaidOut && !zone.face_up[at]) ? "secret" : "";
    const by = namesEach ? notes.laidBy.get(`${number}:${face}`) : undefined;
    const covers = zone.lies === "row" && !zone.pile && index > 0 && notes.joined.has(`${number}:${face}`);
    const under = covers && zone.cards[at - 1];
    const own = /** @type {(keyof typeof MARKS)[]} */ (Object.keys(MARKS)).filter((mark) => marked[mark].includes(at));
    const details = [
      style && "face down",
      ...own.map((mark) => MARKS[mark]),
      by !== undefined && `from ${by === view.seat ? "You" : game.names[by]}`,
      under && `on ${cardName(under)}`,
      beneath.length > 0 && !beneath.includes(at) && "on top",
    ];
    const told = face && [cardName(face), ...details].filter(Boolean).join(", ");
    const slot = pickable.has(key)
      ? pickableCard(key, face, told || `${whose(zone, game)}${zoneName(zone)}, card ${at + 1}`, style)
      : h(
          "span",
          { class: `slot ${face ? "" : "down"} ${isBarred ? "barred" : ""}`, role: told && "img", "aria-label": told },
          card(face, style),
        );
    slot.dataset.at = String(at);
    slot.classList.add(...own);
    slot.classList.toggle("covers", covers);
    slot.classList.toggle("alike", closed.includes(at));
    slot.classList.toggle("beneath", beneath.includes(at));
    slot.classList.toggle("beaten", marks.winning.length > 0 && face !== null && !own.includes("winning"));
    if (by !== undefined) slot.append(h("small", { class: "layer" }, shortName(by, game)));
    return slot;
  });
}
