// Finds games by what people type: "holdem", "five card draw", "7 card stud".

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const NUMBER = new RegExp(
  `\\b(?:(${TENS.join("|")})(?: (${SMALL.slice(1, 10).join("|")}))?|(${SMALL.join("|")}))(?:e?(s))?\\b`,
  "g",
);

/** In small letters, without accents or signs. @param {string} text */
const plain = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** @param {string} text */
const inDigits = (text) =>
  text.replace(NUMBER, (_, tens, unit, small, plural = "") => {
    const number = small ? SMALL.indexOf(small) : 20 + 10 * TENS.indexOf(tens) + Math.max(0, SMALL.indexOf(unit));
    return `${number}${plural}`;
  });

/** Whether each word is in the text, where spaces and the way that numbers are written do not matter. @param {string} wanted @param {string} text */
function holds(wanted, text) {
  const forms = [plain(text), inDigits(plain(text))].map((form) => form.replaceAll(" ", "")).join(" ");
  return [plain(wanted), inDigits(plain(wanted))].some((form) => form.split(" ").every((word) => forms.includes(word)));
}

/** Those that are called so, the shortest name first, and those that only speak of it. @param {Listing[]} games @param {string} wanted */
export function findGames(games, wanted) {
  const byName = games.filter(
    (game) => holds(wanted, game.name) || holds(wanted, game.key.replace(/^house:|\.\w+$/g, "")),
  );
  const others = games.filter(
    (game) => !byName.includes(game) && holds(wanted, `${game.name} ${game.family} ${game.summary}`),
  );
  return { byName: byName.sort((one, other) => one.name.length - other.name.length), others };
}
