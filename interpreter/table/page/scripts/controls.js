// The controls for one decision. Only legal choices get any, and a button works only when its move is legal.

import { pickableCard } from "./cards.js";
import { all, h, redraw } from "./dom.js";
import { Draft, isRange, room, takesCards } from "./draft.js";
import { field, isBet, wordLabel } from "./fields.js";
import { capital, counted, spaced, withCards } from "./words.js";

/** @param {Blank} blank */
const needsField = (blank) =>
  !takesCards(blank) && (isRange(blank) ? blank.least !== blank.most : blank.options.length > 1);

export class Controls {
  #game;
  #send;
  #draft;
  #fields = h("div", { class: "fields" });
  #buttons = h("div", { class: "buttons" });
  /** The choice whose fields are showing. @type {Choice | undefined} */
  #open;
  /** @type {(() => void)[]} */
  #refreshers = [];

  /** @param {GameMessage} game @param {(move: string) => void} send */
  constructor(game, send) {
    this.#game = game;
    this.#send = send;
    this.#draft = new Draft(game.view);
    this.pickable = new Set(this.#draft.spots.map(({ key }) => key));
    const tray = this.#draft.spots.filter(({ key }) => key.startsWith("tray:")).map((spot) => pickableCard(spot));
    this.element = h(
      "div",
      { class: "controls" },
      h("p", { class: "prompt" }, h("strong", {}, "Your turn."), hint(game.view)),
      tray.length > 0 && h("div", { class: "tray" }, tray),
      this.#fields,
      this.#buttons,
    );
    this.#openFields(game.view.choices.find((choice) => choice.blanks.some(needsField)));
  }

  /** @param {string} key */
  pick(key) {
    this.#draft.toggle(key);
    this.refresh();
  }

  refresh() {
    for (const card of all(document, ".pick")) {
      card.setAttribute("aria-pressed", String(this.#draft.picked.some(({ key }) => key === card.dataset.key)));
    }
    for (const refresh of this.#refreshers) refresh();
    redraw(
      this.#buttons,
      this.#draft.choices.map((choice, at) => this.#button(choice, at)),
    );
  }

  /** @param {Choice | undefined} choice */
  #openFields(choice) {
    const made = choice?.blanks
      .filter(needsField)
      .map((blank) => field(choice, blank, this.#draft, this.#game, () => this.refresh()));
    this.#open = choice;
    this.#refreshers = made?.map(({ refresh }) => refresh) ?? [];
    redraw(
      this.#fields,
      made?.map(({ element }) => element),
    );
    this.refresh();
  }

  /** @param {Choice} choice @param {number} at */
  #button(choice, at) {
    const about = { type: "button", "data-key": `choice:${at}` };
    const name = capital(spaced(choice.word));
    if (choice !== this.#open && choice.blanks.some(needsField)) {
      return h("button", { ...about, class: "button", onclick: () => this.#openFields(choice) }, `${name}…`);
    }
    const words = this.#draft.finished(choice);
    const style = choice.word === "fold" ? "quiet" : choice.blanks.length ? "primary" : "";
    const onclick = () => words && this.#send([choice.word, ...words].join(" "));
    return h(
      "button",
      { ...about, class: `button move ${style}`, disabled: !words, onclick },
      name,
      words && this.#detail(choice, words),
    );
  }

  /** @param {Choice} choice @param {string[]} words @returns {Child} */
  #detail(choice, words) {
    const { view } = this.#game;
    const seat = view.seats[view.seat ?? 0];
    const allIn = (/** @type {number} */ cost) => (cost === seat.stack ? ", all in" : "");
    if (choice.word === "call" && !choice.blanks.length && view.bet > seat.staked) {
      const cost = Math.min(view.bet - seat.staked, seat.stack ?? Number.POSITIVE_INFINITY);
      return ` ${cost}${allIn(cost)}`;
    }
    if (isBet(choice))
      return `${choice.word === "raise" ? " to" : ""} ${words[0]}${allIn(Number(words[0]) - seat.staked)}`;
    if (choice.blanks.length && !words.length) return " nothing";
    if (choice.blanks.length === 1 && words.length > 3) return ` ${counted(words.length, "card")}`;
    return words.map((word) => {
      const blank = choice.blanks.find((each) => !takesCards(each) && this.#draft.word(each) === word);
      return [" ", blank ? wordLabel(blank, word, this.#game) : withCards(word)];
    });
  }
}

/** @param {View} view */
function hint(view) {
  const wanted = view.choices
    .filter((choice) => choice.blanks.some(takesCards))
    .map((choice) => {
      const sizes = choice.blanks.filter(takesCards).map(room);
      const [least, most] = [0, 1].map((end) => sizes.reduce((sum, size) => sum + size[end], 0));
      const cards = most === 1 && least ? "a card" : counted(most, "card");
      return `${least === most ? "" : least ? `${least} to ` : "up to "}${cards} to ${spaced(choice.word)}`;
    });
  if (wanted.length) return ` Pick ${[...new Set(wanted)].join(", or ")}.`;
  return view.at_once && " Your choice is sealed until all are in.";
}
