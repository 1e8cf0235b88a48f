// The controls for one decision. Only legal choices get any, and a button works only when its move is legal.

import { handOrder, pickableCard } from "../cards/cards.js";
import { all, h, redraw } from "../dom.js";
import { refit } from "../felt/layout.js";
import { capital, cardName, counted, spaced } from "../words.js";
import { Draft, isRange, room } from "./draft.js";
import { field, isBet, wordLabel } from "./fields.js";
import { meaning } from "./meaning.js";
import { isPile, takesCards } from "./spots.js";

const FEW_SIZES = 3; // a bet of so many sizes has a button for each
const BETWEEN_TRIES = 100; // milliseconds
const FEW_CARDS = 3; // so many are drawn on a button; more are counted

/** @param {Choice} choice @returns {Choice[]} */
function bySize(choice) {
  const [blank] = choice.blanks;
  if (!isBet(choice) || isRange(blank) || blank.options.length > FEW_SIZES) return [choice];
  return blank.options.map((size) => ({ ...choice, blanks: [{ ...blank, options: [size] }] }));
}

export class Controls {
  #game;
  #server;
  #draft;
  #fields = h("div", { class: "fields" });
  #buttons = h("div", { class: "buttons" });
  /** The choice whose fields are showing. @type {Choice | undefined} */
  #open;
  /** @type {(() => void)[]} */
  #refreshers = [];
  /** What the server has said of the moves of a huge choice, by their text. @type {Map<string, Replies["try"]>} */
  #verdicts = new Map();
  #isAsking = false;

  /** @param {GameMessage} game @param {{send: (move: string) => void, try: (move: string) => Promise<Replies["try"]>}} server */
  constructor(game, server) {
    this.#game = game;
    this.#server = server;
    this.#draft = new Draft(game.view, game.view.choices.flatMap(bySize));
    this.pickable = new Set(this.#draft.spots.map(({ key }) => key));
    this.#buttons.classList.toggle("steady", this.pickable.size > 0);
    const order = handOrder(game);
    const loose = (/** @type {string} */ kind) => this.#draft.spots.filter(({ key }) => key.startsWith(kind));
    const tray = [
      ...loose("tray:")
        .sort((one, other) => order(one.word, other.word))
        .map(({ key, word }) => pickableCard(key, word, cardName(word))),
      ...loose("back:").map(({ key, word }) => {
        const back = pickableCard(key, null, `${word} card`);
        back.append(h("small", {}, word));
        return back;
      }),
    ];
    this.element = h(
      "div",
      { class: "controls", "data-turn": game.turn },
      h("p", { class: "prompt" }, h("strong", {}, "Your turn."), this.#hint()),
      meaning(game),
      this.#fields,
      tray.length > 0 && h("div", { class: "tray" }, tray),
      this.#buttons,
    );
    this.#openFields(this.#draft.choices.find((choice) => this.#asked(choice).length));
  }

  /** @param {string} key */
  pick(key) {
    const draft = this.#draft;
    draft.toggle(key);
    // To pick cards and then their pile is to put them there.
    const last = draft.picked.at(-1);
    const isPut = last?.key === key && isPile(last) && !draft.picked.every(isPile);
    const ready = draft.choices.filter((choice) => choice.blanks.some(takesCards) && this.#legal(choice));
    if (isPut && ready.length === 1 && !this.#asked(ready[0]).length) return this.#send(ready[0]);
    this.refresh();
    document.querySelector(".target:not([hidden])")?.scrollIntoView({ block: "nearest" });
  }

  refresh() {
    const draft = this.#draft;
    for (const element of all(document, ".pick, .target")) {
      const spot = draft.spots.find(({ key }) => key === element.dataset.key);
      if (!spot) continue;
      element.setAttribute("aria-pressed", String(draft.picked.includes(spot)));
      if (isPile(spot)) element.hidden = !draft.isTarget(spot);
      else element.classList.toggle("fits", draft.picked.length > 0 && this.#fits(spot));
    }
    for (const refresh of this.#refreshers) refresh();
    redraw(
      this.#buttons,
      draft.choices.map((choice, at) => this.#button(choice, at)),
    );
    this.element.setAttribute("aria-busy", String(this.#isAsking));
    if (this.element.isConnected) refit();
  }

  /** The blanks that need a field. @param {Choice} choice */
  #asked(choice) {
    return choice.blanks.filter(
      (blank) =>
        !this.#draft.isTapped(blank) && (isRange(blank) ? blank.least !== blank.most : blank.options.length > 1),
    );
  }

  /** Whether a card goes with those that are picked, where not every card does. @param {Spot} spot */
  #fits(spot) {
    return this.#draft.choices.some((choice) => {
      const isPossible = choice.in_parts ? this.#verdict(choice)?.next.includes(spot.word) : choice.only;
      return isPossible && this.#draft.takes(choice, spot);
    });
  }

  /** @param {Choice} choice */
  #verdict(choice) {
    const move = this.#draft.begun(choice);
    if (move && !this.#verdicts.has(move) && !this.#isAsking) this.#ask(move);
    return this.#verdicts.get(move ?? "");
  }

  /** One question at a time and with a pause, or a slider would ask faster than the server allows. @param {string} move */
  async #ask(move) {
    this.#isAsking = true;
    const pause = new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES));
    // Without an answer the move may be sent, and is then refused if it must be.
    this.#verdicts.set(move, await this.#server.try(move).catch(() => ({ legal: true, next: [] })));
    await pause;
    this.#isAsking = false;
    if (this.element.isConnected) this.refresh();
  }

  /** @param {Choice} choice */
  #legal(choice) {
    const filled = this.#draft.finished(choice);
    return filled && (!choice.in_parts || this.#verdict(choice)?.legal) ? filled : null;
  }

  /** @param {Choice} choice */
  #send(choice) {
    const filled = this.#legal(choice);
    if (filled) this.#server.send([choice.word, ...filled.flat()].join(" "));
  }

  /** @param {Choice | undefined} choice */
  #openFields(choice) {
    const made =
      choice &&
      this.#asked(choice).map((blank) =>
        field(
          choice,
          blank,
          this.#draft,
          this.#game,
          () => this.refresh(),
          () => this.#send(choice),
        ),
      );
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
    const about = { type: "button", "data-key": `choice:${at}`, "data-word": choice.word };
    const name = capital(spaced(choice.word));
    if (choice !== this.#open && this.#asked(choice).length) {
      return h("button", { ...about, class: "button", onclick: () => this.#openFields(choice) }, `${name}…`);
    }
    const filled = this.#legal(choice);
    const style = choice.word === "fold" ? "quiet" : choice.blanks.length ? "primary" : "";
    return h(
      "button",
      { ...about, class: `button move ${style}`, disabled: !filled, onclick: () => this.#send(choice) },
      name,
      filled && this.#detail(choice, filled),
    );
  }

  /** @param {Choice} choice @param {string[][]} filled @returns {Child} */
  #detail(choice, filled) {
    const { view } = this.#game;
    const seat = view.seats[view.seat ?? 0];
    const allIn = (/** @type {number} */ cost) => (cost === seat.stack ? ", all in" : "");
    if (isBet(choice)) {
      return `${choice.word === "raise" ? " to" : ""} ${filled[0][0]}${allIn(Number(filled[0][0]) - seat.staked)}`;
    }
    const picks = filled.map((words, at) =>
      words.length > FEW_CARDS
        ? ` ${counted(words.length, "card")}`
        : words.map((word) => [" ", wordLabel(choice.blanks[at], word, this.#game)]),
    );
    const link = !choice.blanks.length && ["call", "pay"].includes(choice.word) ? "" : " for";
    return [
      choice.blanks.length && !filled.flat().length ? " nothing" : picks,
      choice.price !== null && choice.price > 0 && `${link} ${choice.price}${allIn(choice.price)}`,
    ];
  }

  #hint() {
    /** The words of the choices, by what is picked for them. @type {Map<string, Set<string>>} */
    const wanted = new Map();
    for (const { word, blanks } of this.#draft.choices) {
      const sizes = blanks.filter(takesCards).map(room);
      const [least, most] = [0, 1].map((end) => sizes.reduce((sum, size) => sum + size[end], 0));
      const span = least === most ? "" : least ? `${least} to ` : "up to ";
      const cards = most === 1 && least ? "a card" : `${span}${counted(most, "card")}`;
      const piles = blanks
        .filter((blank) => !takesCards(blank) && this.#draft.isTapped(blank))
        .map(({ name }) => `${/^[aeio]/.test(name) ? "an" : "a"} ${spaced(name)}`);
      const what = [...(sizes.length ? [cards] : []), ...piles].join(" and ");
      if (what) wanted.set(what, (wanted.get(what) ?? new Set()).add(spaced(word)));
    }
    const parts = [...wanted].map(([what, words]) => `${what} to ${[...words].join(" or ")}`);
    const isSecret = this.#draft.choices.some(({ secret, blanks }) => secret || blanks.some((blank) => blank.secret));
    return [
      parts.length > 0 && ` Pick ${parts.join(", or ")}.`,
      isSecret
        ? " The others are not told what you pick."
        : !parts.length && this.#game.view.at_once && " Your choice is sealed until all are in.",
    ];
  }
}
