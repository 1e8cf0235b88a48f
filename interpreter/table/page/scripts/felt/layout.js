// Puts the seats round the table, and makes it all fit: first smaller, then with the seats in rows, then with less said.

import { all, byId, h, redraw } from "../dom.js";

const felt = byId("felt");
/** From the roomiest to the tightest. */
const STEPS = [[1.3, 1.15, 1, 0.9, 0.8], [1, 0.85, 0.72], [0.85, 0.72, 0.66], [0.66]].flatMap((scales, savings) =>
  scales.map((scale) => ({ scale, savings })),
);
/** The classes that save room. A step has the first so many. */
const SAVINGS = ["in-rows", "terse", "bare"];
const NARROWEST_SEAT = 80; // pixels
const INDEX = 0.49; // of a card's width; this much holds its rank and suit
const WRAPS_FROM = 4; // the step from which a row of cards that are too close to read goes on below

/** Within one deal and one size of window the table only shrinks, or it would pulse with every card. */
let fitted = { key: "", step: 0, across: 0 };

/** How many seats may stand side by side. Of two ways with as many rows, only that with the wider seats counts. @param {number} others */
function rowLengths(others) {
  const most = Math.max(1, Math.min(others, Math.floor(felt.clientWidth / NARROWEST_SEAT)));
  const ways = [most, most - 1, most - 2].filter((across) => across > 0 && 2 * across >= most);
  return [...new Set(ways.map((across) => Math.ceil(others / Math.ceil(others / across)) || 1))];
}

/** How many of the other seats go along the near edge, each side and the far edge. @param {number} count */
function places(count) {
  const isNarrow = felt.clientWidth < 700;
  const isLow = felt.clientHeight < 420 && felt.clientWidth > 380;
  const across = Math.floor(felt.clientWidth / (isNarrow ? 88 : 150));
  if (felt.classList.contains("broad") && count <= across + 1) return { near: 0, side: 0, far: count };
  const wanted = count < 3 || isLow ? 0 : count < (isNarrow ? 6 : 7) ? 1 : count < 9 || !isNarrow ? 2 : 3;
  const over = Math.max(0, count - 2 * wanted - across);
  const near = isNarrow && over > 2 ? Math.min(across - (across % 2), over + (over % 2)) : 0;
  const side = wanted + Math.ceil(Math.max(0, over - near) / 2);
  return { near, side, far: count - near - 2 * side };
}

/**
 * `key` names the deal, and `isBroad` says that the cards need the whole width.
 * @param {{seats: HTMLElement[], mine: number | null, middle: Child, key: string, caption?: Child, bands?: Child, isBroad?: boolean}} table
 */
export function lay({ seats, mine, middle, key, caption, bands, isBroad = false }) {
  const others = mine === null ? [...seats] : [...seats.slice(mine + 1), ...seats.slice(0, mine)];
  const lengths = rowLengths(others.length);
  const place = `${key} ${innerWidth} ${innerHeight} ${felt.clientWidth}`;
  felt.classList.toggle("broad", isBroad);
  felt.style.setProperty("--felt", `${felt.clientWidth}px`);
  const { near, side, far } = places(others.length);
  const edge = (/** @type {string} */ name, /** @type {number} */ count) =>
    h("div", { class: `edge ${name}` }, others.splice(0, count));
  const isCrowded = others.length > (felt.clientWidth < 700 ? 7 : 9);
  const scrolled = felt.querySelector(".stage")?.scrollTop ?? 0;
  const stage = h(
    "div",
    { class: "stage", onscroll: () => signMore(stage) },
    h("section", { class: "middle" }, middle),
    bands,
    edge("near-left", near / 2),
    edge("left", side),
    edge("far", far),
    edge("right", side),
    edge("near-right", near / 2),
  );
  felt.classList.add("fitting");
  redraw(felt, stage, caption, mine !== null && seats[mine]);
  if (fitted.key !== place) fitted = { key: place, step: 0, across: lengths[0] };
  fit(stage, lengths, isCrowded);
  felt.classList.remove("fitting");
  stage.scrollTop = scrolled;
  signMore(stage);
}

/** The dock grows when a choice opens its fields. */
export function refit() {
  const stage = felt.querySelector(".stage");
  if (!(stage instanceof HTMLElement) || stage.scrollHeight <= stage.clientHeight + 1) return;
  fit(stage, rowLengths(all(stage, ".seat").length), felt.matches(".crowded"));
  signMore(stage);
}

/** Finds the roomiest step at which it all fits, or else takes the tightest. @param {HTMLElement} stage @param {number[]} lengths @param {boolean} isCrowded */
function fit(stage, lengths, isCrowded) {
  const take = (/** @type {number} */ step, /** @type {number} */ across) => {
    const { scale, savings } = STEPS[step];
    felt.style.setProperty("--scale", String(scale));
    felt.style.setProperty("--seats", String(across));
    felt.classList.toggle("crowded", isCrowded && !savings);
    for (const [at, name] of SAVINGS.entries()) felt.classList.toggle(name, at < savings);
    return { step, across, excess: excess(stage, step >= WRAPS_FROM) };
  };
  const attempt = (/** @type {number} */ step) => {
    let best = take(step, fitted.across);
    for (const across of STEPS[step].savings ? lengths : []) {
      const other = best.excess > 0 && across !== fitted.across && take(step, across);
      if (other && other.excess < best.excess) best = other;
    }
    return best;
  };
  let found = attempt(fitted.step);
  if (!found.excess) {
    fitted.across = found.across;
    return;
  }
  // Each try lays the whole table out anew, so the steps are halved and not gone through.
  for (let [low, high] = [fitted.step + 1, STEPS.length - 1]; low <= high; ) {
    const tried = attempt((low + high) >> 1);
    if (!tried.excess || found.excess) found = tried;
    if (tried.excess) low = tried.step + 1;
    else high = tried.step - 1;
  }
  fitted = { ...fitted, step: found.step, across: found.across };
  take(found.step, found.across);
}

/** By how many pixels the table is too large. @param {HTMLElement} stage @param {boolean} mayWrap rows of cards that are too close to read */
function excess(stage, mayWrap) {
  for (const each of all(stage, ".wraps, .abridged")) each.classList.remove("wraps", "abridged");
  const tooLong = all(stage, ".name").filter((name) => name.scrollWidth > name.clientWidth + 1);
  const squeezed = all(stage, ".fan:not(.backs)").filter((fan) =>
    all(fan, ".slot:not(.alike, .down, .vacant, .stack)").some(
      (slot) => slot.offsetWidth + 1 < INDEX * /** @type {HTMLElement} */ (slot.firstChild).offsetWidth,
    ),
  );
  if (squeezed.length && !mayWrap) return Number.MAX_VALUE;
  for (const fan of squeezed) fan.classList.add("wraps");
  for (const name of tooLong) name.classList.add("abridged");
  return Math.max(0, stage.scrollHeight - stage.clientHeight - 1, stage.scrollWidth - stage.clientWidth - 1);
}

/** @param {HTMLElement} stage */
function signMore(stage) {
  const hidden = stage.scrollHeight - stage.clientHeight;
  stage.style.setProperty("--seen-from", `${stage.scrollTop}px`);
  stage.style.setProperty("--seen-to", `${stage.scrollTop + stage.clientHeight}px`);
  felt.classList.toggle("more-above", hidden > 1 && stage.scrollTop > 1);
  felt.classList.toggle("more-below", hidden > 1 && stage.scrollTop < hidden - 1);
}
