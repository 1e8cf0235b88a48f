// The control for one blank of a choice that is not filled with cards: a slider, or a row of words to pick from.

import { rankLabel } from "../cards/pack.js";
import { h } from "../dom.js";
import { shortName } from "../felt/names.js";
import { isOurs } from "../felt/places.js";
import { capital, pictured, seatIn, spaced, suitMark, whose, zoneName, zoneWord } from "../words.js";
import { FEW_NUMBERS, isRange } from "./draft.js";
import { takesPile, takesPlaces } from "./spots.js";

const NO_LIMIT = 1e12; // a most that is so high is a player's credit
const MANY_NUMBERS = 18;

/** @param {Blank} blank @param {string} word @param {GameMessage} game @returns {Child} */
export function wordLabel(blank, word, game) {
  if (blank.kind === "rank") return spaced(rankLabel(word));
  const zone = takesPile(blank) && game.view.zones.find((each) => zoneWord(each) === word);
  if (zone) return (isOurs(zone, game.view) ? "" : whose(zone, game)) + zoneName(zone);
  const seat = seatIn(word);
  if (seat !== null && seat !== game.view.seat) return shortName(seat, game);
  return takesPlaces(blank) ? `${word} card` : pictured(word, game);
}

/** @param {Choice} choice @param {Blank} blank @param {import("./draft.js").Draft} draft @param {GameMessage} game @param {() => void} changed @param {() => void} send */
export function field(choice, blank, draft, game, changed, send) {
  const set = (/** @type {string} */ word) => {
    draft.set(blank, word);
    changed();
  };
  const state = () => (draft.filled(choice) ?? draft.filled(choice, []))?.[choice.blanks.indexOf(blank)];
  const [least, most] = [blank.least ?? 0, blank.most ?? 0];
  if (isRange(blank) && (most - least >= FEW_NUMBERS || isBet(choice))) {
    const value = state()?.words[0] ?? String(least);
    return { element: slider(choice, blank, game.view, value, set, send), refresh: () => {} };
  }
  if (blank.kind === "number" && blank.options.length > MANY_NUMBERS) return list(blank, state, set);
  const words = isRange(blank)
    ? Array.from({ length: most - least + 1 }, (_, at) => String(least + at))
    : [...blank.options];
  const height = (/** @type {string} */ word) => game.ranks.map(rankLabel).indexOf(rankLabel(word));
  if (blank.kind === "rank") words.sort((one, other) => height(one) - height(other));
  // The first moves may lack some words, as the lowest bid does; the last ones have them in the rules' order.
  const latest = (/** @type {string} */ word) => choice.only?.findLastIndex((move) => move.endsWith(` ${word}`)) ?? 0;
  const isLast = choice.blanks.length > 1 && blank === choice.blanks.at(-1);
  if (isLast && blank.kind !== "rank" && blank.kind !== "number")
    words.sort((one, other) => latest(one) - latest(other));
  const buttons = words.map((word) =>
    h(
      "button",
      { type: "button", class: "option", "data-word": word, onclick: () => set(word) },
      (choice.blanks.length > 1 && suitMark(word)) || wordLabel(blank, word, game),
    ),
  );
  const refresh = () => {
    const now = state();
    for (const [at, word] of words.entries()) {
      buttons[at].setAttribute("aria-pressed", String(now?.words[0] === word));
      buttons[at].disabled = now?.able?.has(word) === false;
    }
  };
  return {
    element: h(
      "div",
      { class: "options", role: "group", "data-blank": blank.name, "aria-label": spaced(blank.name) },
      buttons,
    ),
    refresh,
  };
}

/** @param {Choice} choice */
export const isBet = (choice) =>
  (choice.word === "bet" && choice.blanks[0]?.name === "chips") ||
  (choice.word === "raise" && choice.blanks[0]?.name === "total");

/** Why these digits will not do, or nothing if they will. @param {Choice} choice @param {Blank} blank @param {string} typed */
function objection(choice, { least, most }, typed) {
  if (/^-?\d+$/.test(typed) && Number(typed) >= (least ?? 0) && Number(typed) <= (most ?? 0)) return "";
  const what = `${capital(spaced(choice.word))}${isBet(choice) && choice.word === "raise" ? " to" : ""}`;
  const range = (most ?? 0) >= NO_LIMIT ? `${least} or more` : `between ${least} and ${most}`;
  return `${what} ${range}${/^(-?\d+)?$/.test(typed) ? "" : ", in digits alone"}.`;
}

/** @param {Choice} choice @param {Blank} blank @param {View} view @param {string} value @param {(word: string) => void} set @param {() => void} send */
function slider(choice, blank, view, value, set, send) {
  const [least, most] = [blank.least ?? 0, blank.most ?? 0];
  const label = capital(`${spaced(choice.word)}: ${spaced(blank.name)}`);
  // With no limit and no stack, the slider covers what is likely, and more can be typed.
  const reach = most < NO_LIMIT ? most : Math.max(least + 1000, 10 * view.pot);
  const range = h("input", { type: "range", min: least, max: reach, value, "aria-label": label });
  const box = h("input", {
    class: "amount",
    inputmode: least < 0 ? "text" : "numeric",
    enterkeyhint: "go",
    autocomplete: "off",
    maxlength: 16,
    value,
    "aria-label": `${label}, exactly`,
    "aria-describedby": "objection",
  });
  const refusal = h("p", { id: "objection", class: "objection", role: "alert" });
  const widen = () => box.style.setProperty("--digits", String(Math.max(3, box.value.length)));
  const move = (/** @type {string} */ typed) => {
    const word = typed.trim().replace(/^0+(?=\d)/, "");
    refusal.textContent = objection(choice, blank, word);
    box.setAttribute("aria-invalid", String(refusal.textContent !== ""));
    if (!refusal.textContent) range.value = word;
    if (box.value !== typed) box.value = typed;
    widen();
    set(word);
  };
  widen();
  for (const input of [range, box]) input.addEventListener("input", () => move(input.value));
  box.addEventListener("focus", () => box.select());
  box.addEventListener("keydown", ({ key, repeat }) => key === "Enter" && !repeat && send());
  const seat = view.seats[view.seat ?? 0];
  const potAfterCall = view.pot + view.bet - seat.staked;
  const allIn = seat.stack === null ? -1 : seat.stack + seat.staked;
  /** @type {[string, number][]} */
  const ofThePot = [
    ["½ pot", view.bet + Math.round(potAfterCall / 2)],
    ["Pot", view.bet + potAfterCall],
  ];
  const shortcuts = [...ofThePot.filter(([, size]) => most - least > FEW_NUMBERS && size !== allIn), ["All in", allIn]]
    .filter(([, size]) => isBet(choice) && Number(size) > least && Number(size) <= most)
    .map(([name, size]) => h("button", { type: "button", class: "option", onclick: () => move(String(size)) }, name));
  return h("div", { class: "slider", "data-blank": blank.name }, refusal, shortcuts, range, box);
}

/** More numbers than there is room for as buttons, such as the steps of an auction. @param {Blank} blank @param {() => {words: string[], able?: Set<string>} | undefined} state @param {(word: string) => void} set */
function list(blank, state, set) {
  const options = blank.options.map((word) => h("option", {}, word));
  const select = h("select", { "aria-label": spaced(blank.name), onchange: () => set(select.value) }, options);
  const refresh = () => {
    const now = state();
    select.value = now?.words[0] ?? "";
    for (const option of options) option.disabled = now?.able?.has(option.value) === false;
  };
  return {
    element: h("label", { class: "list", "data-blank": blank.name }, capital(spaced(blank.name)), select),
    refresh,
  };
}
