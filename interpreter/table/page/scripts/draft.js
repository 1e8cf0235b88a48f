// A move in the making: which cards are picked and which words, and whether they make a legal move yet.

import { spread } from "./zones.js";

/** @param {Blank} blank */
export const takesCards = (blank) => blank.kind === "card" || blank.kind === "cards";

/** @param {Blank} blank */
export const isRange = (blank) => blank.kind === "number" && blank.options.length === 0;

/** How many words fill the blank, at least and at most. @param {Blank} blank */
export const room = (blank) => (blank.kind === "cards" ? [blank.least ?? 0, blank.most ?? 0] : [1, 1]);

/** Whether each word, as often as it occurs, is among the others. @param {string[]} words @param {string[]} others */
function within(words, others) {
  const count = (/** @type {string[]} */ list, /** @type {string} */ word) =>
    list.filter((each) => each === word).length;
  return words.every((word) => count(words, word) <= count(others, word));
}

/** Where the blank's cards lie. Those that are not drawn on the table go in a tray. @param {View} view @param {Blank} blank */
function spotsOf(view, blank) {
  const rows = [...view.zones.entries()]
    .filter(([, zone]) => zone.owner === null || zone.owner === view.seat)
    .map(([number, zone]) => ({
      isMine: zone.owner !== null,
      spots: spread(view, number)
        .map((at) => ({ key: `${number}:${at}`, face: zone.cards[at] ?? "" }))
        .filter(({ face }) => blank.options.includes(face)),
    }));
  // With several decks a card's twin may lie elsewhere; the zone with most of the options is the one that is meant.
  const faces = (/** @type {Spot[]} */ spots) => new Set(spots.map(({ face }) => face)).size;
  rows.sort((one, other) => faces(other.spots) - faces(one.spots) || Number(other.isMine) - Number(one.isMine));
  /** @type {Spot[]} */
  const found = [];
  for (const { spots } of rows) found.push(...spots.filter(({ face }) => found.every((spot) => spot.face !== face)));
  for (const [at, face] of blank.options.entries()) {
    const faceOf = (/** @type {string} */ each) => each === face;
    const wanted = blank.options.slice(0, at + 1).filter(faceOf).length;
    if (found.map((spot) => spot.face).filter(faceOf).length < wanted) {
      found.push({ key: `tray:${blank.name}:${face}:${wanted}`, face });
    }
  }
  return found;
}

/** The words of a listed move, blank by blank. @param {string} move @param {Blank[]} blanks */
function split(move, blanks) {
  const words = move.split(" ").slice(1);
  const spare = words.length - blanks.filter((blank) => blank.kind !== "cards").length;
  return blanks.map((blank) => words.splice(0, blank.kind === "cards" ? spare : 1));
}

export class Draft {
  /** @type {Spot[]} */
  picked = [];
  /** Whether the cards pick themselves, there being no others. */
  #isForced;
  /** @type {Map<Blank, Spot[]>} */
  #spots = new Map();
  /** @type {Map<Blank, string>} */
  #words = new Map();
  /** @type {Map<Choice, string[][][] | undefined>} */
  #only = new Map();

  /** @param {View} view */
  constructor(view) {
    this.choices = view.choices;
    for (const choice of view.choices) {
      this.#only.set(
        choice,
        choice.only?.map((move) => split(move, choice.blanks)),
      );
      for (const blank of choice.blanks) {
        if (takesCards(blank)) this.#spots.set(blank, spotsOf(view, blank));
        else if (isRange(blank)) this.#words.set(blank, String(blank.least));
        else if (blank.options.length === 1) this.#words.set(blank, blank.options[0]);
      }
    }
    const [sole, ...others] = this.#spots.keys();
    this.#isForced = sole !== undefined && !others.length && room(sole)[0] === this.spots.length;
    if (this.#isForced) this.picked = this.spots;
  }

  /** Every card that can be picked. */
  get spots() {
    return [...new Map([...this.#spots.values()].flat().map((spot) => [spot.key, spot])).values()];
  }

  /** Picks a card, putting back as few others as it must; or puts it back. @param {string} key */
  toggle(key) {
    if (this.#isForced) return;
    const spot = this.spots.find((each) => each.key === key);
    const rest = this.picked.filter((each) => each.key !== key);
    if (!spot || rest.length < this.picked.length) {
      this.picked = rest;
      return;
    }
    const tries = [rest, ...rest.map((dropped) => rest.filter((each) => each !== dropped))];
    const kept = tries.find((some) => this.choices.some((choice) => this.#canFinish(choice, [...some, spot])));
    this.picked = [...(kept ?? []), spot];
  }

  /** @param {Blank} blank */
  word(blank) {
    return this.#words.get(blank);
  }

  /** Later words that no longer go with it are forgotten. @param {Choice} choice @param {Blank} blank @param {string} word */
  set(choice, blank, word) {
    this.#words.set(blank, word);
    for (const later of choice.blanks.slice(choice.blanks.indexOf(blank) + 1)) {
      if (!takesCards(later) && !this.allows(choice, later, this.word(later) ?? "")) this.#words.delete(later);
    }
  }

  /** Whether the word goes with those before it. @param {Choice} choice @param {Blank} blank @param {string} word */
  allows(choice, blank, word) {
    const at = choice.blanks.indexOf(blank);
    const earlier = choice.blanks.slice(0, at).map((each) => this.word(each));
    const fits = (/** @type {string[][]} */ move) =>
      move[at][0] === word && earlier.every((each, index) => each === undefined || each === move[index][0]);
    return this.#only.get(choice)?.some(fits) ?? true;
  }

  /** The words after the choice's own, if they make a legal move. @param {Choice} choice */
  finished(choice) {
    const cards = this.#share(choice, choice.blanks.some(takesCards) ? this.picked : []);
    if (!cards) return null;
    const filled = choice.blanks.map((blank, at) => {
      const word = this.word(blank);
      return word === undefined ? cards[at] : [word];
    });
    const isFull = choice.blanks.every((blank, at) => {
      const word = filled[at][0] ?? "";
      const number = /^-?\d+$/.test(word) ? Number(word) : Number.NaN;
      if (isRange(blank)) return number >= (blank.least ?? 0) && number <= (blank.most ?? 0);
      return filled[at].length >= room(blank)[0];
    });
    const isListed = (/** @type {string[][]} */ move) =>
      move.every((words, at) => words.length === filled[at].length && within(words, filled[at]));
    return isFull && (this.#only.get(choice)?.some(isListed) ?? true) ? filled.flat() : null;
  }

  /** @param {Choice} choice @param {Spot[]} picked */
  #canFinish(choice, picked) {
    const cards = this.#share(choice, picked);
    const leadsTo = (/** @type {string[][]} */ move) => cards?.every((faces, at) => within(faces, move[at]));
    return cards !== null && (this.#only.get(choice)?.some(leadsTo) ?? true);
  }

  /** The picked cards, each given to the first blank that has room for it. @param {Choice} choice @param {Spot[]} picked */
  #share(choice, picked) {
    const cards = choice.blanks.map(() => /** @type {string[]} */ ([]));
    for (const { key, face } of picked) {
      const at = choice.blanks.findIndex(
        (blank, index) =>
          cards[index].length < room(blank)[1] && this.#spots.get(blank)?.some((spot) => spot.key === key),
      );
      if (at < 0) return null;
      cards[at].push(face);
    }
    return cards;
  }
}
