// The deal form. All that it says follows the options that are typed, the people who come and the file as it is saved.

import { button, buttons, chipsField, h, live, oneAtATime, redraw, refreshLive } from "../dom.js";
import { company, leftOut, playersNow } from "../night/company.js";
import { openBuyIn } from "../night/stacks.js";
import { toast } from "../toast.js";
import { capital, counted, spaced } from "../words.js";
import { showDialog } from "./dialog.js";
import { openRules } from "./rules.js";

const USUAL_PLAYERS = 4;
const TYPING = 250; // milliseconds after the last key, when the server is asked what the options come to

/** @typedef {Replies["describe"]} About */

/** @param {Child} name @param {Child} control @param {Child} note */
const setting = (name, control, note) =>
  h("label", { class: "setting" }, h("span", {}, name, h("small", {}, note)), control);

/** @param {About["options"][number]} option */
function optionControl({ name, one_of }) {
  if (!one_of.length) return h("input", { name, required: true, autocapitalize: "off", autocomplete: "off" });
  /** @type {Values} */
  const words = { true: "yes", false: "no" };
  return h(
    "select",
    { name },
    one_of.map((each) => h("option", { value: each }, words[each] ?? spaced(each))),
  );
}

class Form {
  #room;
  #key;
  /** The game as its file has it, and with the options as they were last sound. */
  #usual;
  #about;
  /** What differs from the file. @type {Values} */
  #options;
  /** @type {{players: number, spare: number} | null} */
  #chosen;
  #shelf;
  #fault = "";
  #isKnown = true;
  #timer = 0;
  #asked = 0;
  #players = h("select", { onchange: () => this.#choosePlayers() });
  #stack = chipsField({});
  #settings = h("div", { oninput: (event) => this.#change(/** @type {HTMLInputElement} */ (event.target)) });

  /** It starts as the game was last dealt tonight, by anyone. @param {Room} room @param {string} key @param {About} about */
  constructor(room, key, about) {
    this.#room = room;
    this.#key = key;
    this.#usual = this.#about = about;
    this.#shelf = room.shelf;
    this.#options = { ...about.setup?.options };
    this.#chosen = about.setup;
    this.#stack.value = String(about.setup?.stack ?? "");
    this.#stack.addEventListener("input", () => this.#amend());
    this.#drawOptions();
    if (Object.keys(this.#options).length) this.#askSoon(0);
  }

  get #game() {
    return { game: this.#key, options: this.#options };
  }

  get #ready() {
    return company(this.#room.night, this.#about.least).ready.length;
  }

  get #takesStack() {
    return this.#about.takes_stacks && this.#room.night.buy_in === null;
  }

  draw() {
    const room = this.#room;
    const stackRow = setting(
      "Chips each",
      this.#stack,
      live(() => this.#stackNote()),
    );
    const top = () => {
      stackRow.hidden = this.#stack.disabled = !this.#takesStack;
      if (room.shelf !== this.#shelf) this.#readAgain();
      const summary = room.shelf.games.find(({ key }) => key === this.#key)?.summary;
      return h("p", {}, summary, this.#about.for_points && " It is played for points, and moves no chips.");
    };
    return h(
      "form",
      { onsubmit: oneAtATime(() => this.#deal()) },
      live(top),
      setting(
        "Players",
        this.#players,
        live(() => this.#playersNote()),
      ),
      stackRow,
      live(() => this.#buyInRow()),
      this.#settings,
      buttons(
        h(
          "p",
          { class: "fault", role: "alert" },
          live(() => spaced(this.#fault).replaceAll("`", "")),
        ),
        button("Read the rules", () => openRules(room, this.#game), "quiet"),
        h("button", { class: "button primary" }, "Deal"),
      ),
    );
  }

  #deal() {
    const number = this.#room.night.games + 1;
    const stack = this.#takesStack && this.#stack.value ? Number(this.#stack.value) : null;
    return this.#room
      .ask("deal", { ...this.#game, number, players: Number(this.#players.value), stack })
      .catch((error) => {
        if (this.#room.latest.games >= number) return toast("Someone else has dealt first.");
        this.#fault = error.message;
        refreshLive();
      });
  }

  #choosePlayers() {
    const players = Number(this.#players.value);
    this.#chosen = { players, spare: this.#ready - players };
    this.#amend();
  }

  /** A refusal may have been for what has just been changed, and stays only if the options are at fault. */
  #amend() {
    if (this.#fault) this.#askSoon(TYPING);
    refreshLive();
  }

  /** Brings the list of numbers up to date too. */
  #playersNote() {
    const [ready, counts] = [this.#ready, this.#about.players];
    const usual = company(this.#room.night, 0).ready.length > 1 ? ready : USUAL_PLAYERS;
    const players = playersNow(this.#chosen ?? { players: usual, spare: ready - usual }, counts, ready);
    const label = (/** @type {number} */ count) =>
      `${count}${count < ready ? `, and ${ready - count} watching` : count > ready ? `, with ${counted(count - ready, "bot")}` : ""}`;
    if (this.#players.textContent !== counts.map(label).join("")) {
      redraw(
        this.#players,
        counts.map((count) => h("option", { value: count }, label(count))),
      );
    }
    this.#players.value = String(players);
    return leftOut(this.#room.night, this.#about.least, players).join(" ");
  }

  /** Brings the figure in the empty field up to date too. */
  #stackNote() {
    const { stack } = this.#about;
    this.#stack.placeholder = this.#isKnown ? String(stack ?? "no limit") : "…";
    return stack === null && !this.#stack.value ? "without them, all play on credit" : "the most that anyone can lose";
  }

  #buyInRow() {
    const { buy_in, host } = this.#room.night;
    const { for_points, takes_stacks, least } = this.#about;
    if (for_points || (buy_in === null && !host)) return null;
    const note =
      buy_in === null
        ? "none: every game starts afresh"
        : takes_stacks
          ? `${buy_in}; each plays the stack that they have`
          : `${buy_in}; this game puts up to ${least} of each stack at stake`;
    const change = host && button(buy_in === null ? "Set one" : "Change", () => openBuyIn(this.#room), "small quiet");
    return h("div", { class: "setting" }, h("span", {}, "Buy-in", h("small", {}, note)), change);
  }

  #drawOptions() {
    const { options } = this.#usual;
    const kept = options.filter(({ name }) => Object.hasOwn(this.#options, name));
    this.#options = Object.fromEntries(kept.map(({ name }) => [name, this.#options[name]]));
    const row = (/** @type {About["options"][number]} */ option) => {
      const control = optionControl(option);
      control.dataset.key = option.name;
      control.value = Object.hasOwn(this.#options, option.name) ? this.#options[option.name] : option.value;
      const allowed = () => spaced(this.#about.options.find(({ name }) => name === option.name)?.allowed ?? "");
      return setting(capital(spaced(option.name)), control, !option.one_of.length && live(allowed));
    };
    redraw(this.#settings, options.map(row));
  }

  /** @param {HTMLInputElement} control */
  #change({ name, value }) {
    if (value === this.#usual.options.find((option) => option.name === name)?.value) delete this.#options[name];
    else this.#options[name] = value;
    this.#askSoon(TYPING);
    refreshLive();
  }

  /** @param {number} delay */
  #askSoon(delay) {
    const asked = ++this.#asked;
    this.#isKnown = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const about = await this.#room.ask("describe", this.#game).catch((/** @type {Error} */ error) => error);
      if (asked !== this.#asked) return;
      this.#fault = about instanceof Error ? about.message : "";
      if (!(about instanceof Error)) [this.#about, this.#isKnown] = [about, true];
      refreshLive();
    }, delay);
  }

  /** A file has been saved, or the connection has come back. */
  async #readAgain() {
    this.#shelf = this.#room.shelf;
    const usual = await this.#room.ask("describe", { game: this.#key }).catch(() => this.#usual);
    const hasChanged = JSON.stringify(usual.options) !== JSON.stringify(this.#usual.options);
    this.#usual = usual;
    if (hasChanged) this.#drawOptions();
    this.#askSoon(0);
  }
}

/** @param {Room} room @param {Listing} game @param {About} about */
export function openSetup(room, game, about) {
  showDialog(game.name, () => new Form(room, game.key, about).draw(), { key: "setup" });
}
