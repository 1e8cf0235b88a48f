// Plays the server's messages in order, one beat at a time, so that nothing is told before it is seen.

import { usePack } from "../cards/pack.js";
import { changesBy } from "./changes.js";
import { apply, midway, NO_MARKS, show, untouched } from "./steps.js";

const OUTCOMES = ["won", "carried", "struck", "paid", "left"];
/** @type {Beat} */
const NO_BEAT = { upto: 0, kind: "", lines: [], hold: 0, weighty: false, passing: null };
/** @type {Pick<Scene, "events" | "caption" | "outcome" | "changes" | "marks">} */
const NOTHING_YET = { events: [], caption: [], outcome: [], changes: [], marks: NO_MARKS };

export class Playback {
  /** @type {Scene | null} */
  scene = null;
  /** @type {(GameMessage | Night)[]} */
  #waiting = [];
  #isRunning = false;
  #isSkipping = false;
  #heldUntil = 0;
  #wake = () => {};
  #listener;

  /**
   * @param {{
   *   night: (night: Night) => void,
   *   restart: () => void,
   *   tell: (beat: Beat, isNews: boolean) => void,
   *   show: (events: Happening[]) => void,
   * }} listener
   */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {GameMessage | Night} message */
  add(message) {
    this.#waiting.push(message);
    if (message.type === "game" && message.catching_up) this.skip();
    if (!this.#isRunning) this.#run();
  }

  /** Goes straight to the present. */
  skip() {
    this.#isSkipping = this.#isRunning;
    this.#heldUntil = 0;
    this.#wake();
  }

  async #run() {
    this.#isRunning = true;
    try {
      for (let message = this.#waiting.shift(); message; message = this.#waiting.shift()) {
        if (message.type === "night") this.#listener.night(message);
        else await this.#play(message);
      }
    } finally {
      this.#isRunning = this.#isSkipping = false;
    }
  }

  /** @param {GameMessage} game */
  async #play(game) {
    const last = !game.catching_up && this.scene?.game.number === game.number ? this.scene : null;
    for (const zone of game.view.zones) zone.habit = (zone.owner === null && game.habits[zone.name]) || null;
    const view = last ? midway(last.view) : untouched(game.view);
    let { events, caption, outcome, changes, marks } = last ?? structuredClone(NOTHING_YET);
    let done = 0;
    if (game.faces) usePack(game.faces, game.names);
    if (!last) this.#listener.restart();
    for (const beat of game.beats.length ? game.beats : [NO_BEAT]) {
      // A choice made at once must not be taken away from under a thumb because someone else has made theirs.
      if (beat.kind !== "sealed") await this.#hold();
      const news = game.view.history.slice(done, beat.upto);
      for (const event of news) {
        if (!game.catching_up) apply(view, event);
        if (event.event === "began") [events, marks] = [[], NO_MARKS];
        if (["began", "chose", "wagered"].includes(event.event)) [outcome, changes] = [[], []];
        if (beat.weighty) changes = changesBy(event, view, changes);
        events.push(event);
      }
      done = beat.upto;
      if (beat.passing) {
        show(
          view,
          beat.passing,
          events.some(({ event }) => event === "won"),
        );
        marks = beat.passing.marks;
      }
      if (beat.lines.length && beat.kind !== "ended") caption = beat.lines;
      if (beat.weighty && OUTCOMES.includes(beat.kind)) outcome = [...outcome, ...beat.lines];
      else if (beat.lines.length && beat.kind !== "ended" && !events.some(({ event }) => event === "won")) outcome = [];
      this.#listener.tell(beat, !game.catching_up);
      const live = done === game.view.history.length;
      if (live || (beat.hold > 0 && !this.#isHurried)) {
        const now = live ? { view: game.view, marks: game.marks } : { view, marks: { ...marks, could_play: false } };
        this.scene = { game, ...now, events, caption, outcome, changes, live };
        this.#listener.show(beat.hold > 0 && !this.#isHurried ? news : []);
        // When others move faster than this page tells it, it speeds up, though less for what matters.
        const behind = this.#waiting.filter(({ type }) => type === "game").length;
        this.#heldUntil = performance.now() + beat.hold / (1 + behind / (beat.weighty ? 6 : 2));
      }
    }
  }

  get #isHurried() {
    return this.#isSkipping || document.hidden;
  }

  async #hold() {
    const left = this.#heldUntil - performance.now();
    if (left <= 0 || this.#isHurried) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, left);
    });
  }
}
