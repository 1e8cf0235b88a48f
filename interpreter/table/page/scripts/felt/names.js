// Short names for where a whole one has no room. No two are alike.

const LETTERS = 9;
const KEPT = 4; // letters on each side of a gap

/** @param {string} text */
const letters = (text) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** @param {string[]} one @param {string[]} other */
function inCommon(one, other) {
  const at = one.findIndex((letter, place) => letter.toLowerCase() !== other[place]?.toLowerCase());
  return at < 0 ? one.length : at;
}

/** @param {string[]} name @param {string[][]} others */
function shortened(name, others) {
  if (name.length <= LETTERS) return name.join("");
  const shared = Math.max(0, ...others.map((other) => inCommon(name, other)));
  const firstWord = name.indexOf(" ");
  if (firstWord > shared && firstWord <= LETTERS) return name.slice(0, firstWord).join("");
  const cut = (/** @type {string[]} */ part, /** @type {number} */ most) =>
    part.length > most ? `${part.slice(0, most - 1).join("")}…` : part.join("");
  if (shared < LETTERS - 1) return cut(name, LETTERS);
  // It is told from another by a later word, or else by a few letters from within it.
  const word = name.lastIndexOf(" ", shared) + 1;
  if (word > 0 && shared - word < LETTERS - 3) return `${name[0]}.${cut(name.slice(word), LETTERS - 2)}`;
  const from = Math.min(shared, name.length - KEPT);
  return `${name.slice(0, KEPT).join("").trim()}…${name.slice(from, from + KEPT).join("")}`;
}

/** @type {WeakMap<string[], string[]>} */
const known = new WeakMap();

/** @param {string[]} names */
export function shortNames(names) {
  let short = known.get(names);
  if (!short) {
    const spelt = names.map(letters);
    const tried = spelt.map((name, at) => shortened(name, spelt.toSpliced(at, 1)));
    short = tried.map((name, at) => (tried.indexOf(name) === tried.lastIndexOf(name) ? name : `${name}·${at + 1}`));
    known.set(names, short);
  }
  return short;
}

/** @param {number} seat @param {GameMessage} game */
export const shortName = (seat, { names, view }) => (seat === view.seat ? "You" : shortNames(names)[seat]);
