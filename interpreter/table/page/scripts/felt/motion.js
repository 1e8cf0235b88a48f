// Lets cards and chips be seen to travel.

import { card } from "../cards/cards.js";
import { all, byId, h } from "../dom.js";

const TIMING = { duration: 340, easing: "cubic-bezier(.2, .7, .3, 1)", fill: /** @type {const} */ ("backwards") };
const felt = byId("felt");

/** @param {string[]} selectors */
function centre(...selectors) {
  const element = selectors.map((selector) => felt.querySelector(selector)).find(Boolean) ?? felt;
  return centreOf(element);
}

/** @param {Element} element */
function centreOf(element) {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** @param {HTMLElement} thing @param {{x: number, y: number}} from @param {{x: number, y: number}} to */
function fly(thing, from, to, delay = 0) {
  const flier = h("span", { class: "flier", "aria-hidden": "true" }, thing);
  document.body.append(flier);
  const frames = [from, to].map(({ x, y }) => ({ translate: `${x}px ${y}px`, opacity: 1 }));
  flier.animate(frames, { ...TIMING, duration: 460, delay }).onfinish = () => flier.remove();
}

/** Draws the table anew, and moves what these events have moved. @param {Happening[]} events @param {View} view @param {() => void} draw */
export function withMotion(events, view, draw) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return draw();
  const zone = (/** @type {number} */ at) =>
    centre(`[data-zone="${at}"]`, `[data-seat="${view.zones[at].owner}"]`, ".middle");
  const purse = (/** @type {number | null} */ seat) => centre(`[data-seat="${seat}"] .plate`, ".pot", ".middle");
  const pay = (/** @type {number | null} */ from, /** @type {number | null} */ to) =>
    fly(h("i", { class: "chip" }), purse(from), purse(to));
  const lots = events.flatMap((event) =>
    event.event === "moved" ? event.lots.map((lot, at) => ({ lot, from: zone(lot.zone), to: event.to[at] })) : [],
  );
  draw();
  for (const { lot, from, to } of lots) {
    const first = view.zones[to].cards.length - lot.cards.length;
    const arrived = all(felt, `[data-zone="${to}"] [data-at]`).filter((slot) => Number(slot.dataset.at) >= first);
    for (const [at, slot] of arrived.entries()) {
      const { x, y } = centreOf(slot);
      const frames = { translate: [`${from.x - x}px ${from.y - y}px`, "0 0"], opacity: [0, 1, 1, 1] };
      slot.animate(frames, { ...TIMING, delay: (at * 200) / arrived.length });
    }
    for (const [at, face] of arrived.length ? [] : lot.cards.slice(-4).entries())
      fly(card(face), from, zone(to), at * 40);
  }
  for (const event of events) {
    if (event.event === "wagered" && event.chips > 0) pay(event.seat, null);
    if (event.event === "paid") for (const [payer, payee] of event.payments) pay(payer, payee);
    if (event.event === "won") for (const seat of event.seats.filter((_, at) => event.chips[at] > 0)) pay(null, seat);
  }
}
