// What lies under the table whenever it is not your turn: whom you wait for, or the result.

import { button, buttons, h, prompt } from "./dom.js";
import { shortNames } from "./felt/names.js";
import { absence, nextGame } from "./night/between.js";
import { capital, listed, named, signed, spaced, withCards } from "./words.js";

const TOLD_POTS = 2; // of more, the seats and the story tell
const PATIENCE = 4; // beats; a longer telling can be skipped

/** @param {Room} room @param {Scene | null} scene @param {() => void} skip @returns {Child} */
export function status(room, scene, skip) {
  const { night } = room;
  const outside = absence(room, scene);
  if (outside) return outside;
  if (scene && !scene.live)
    return scene.game.beats.length > PATIENCE && buttons(button("Skip ahead", skip, "quiet small"));
  if (night.playing) return scene && waiting(room, scene);
  return [result(night, scene), nextGame(room)];
}

/** @param {Room} room @param {Scene} scene */
function waiting(room, { game, view }) {
  const others = view.to_act.filter((seat) => seat !== view.seat);
  const who = others.length > 3 ? `${others.length} players` : listed(others.map((seat) => game.names[seat]));
  const absent = room.night.people.filter(
    (person) =>
      others.includes(game.people.indexOf(person.id)) && !(person.online || person.bot || person.away || person.left),
  );
  return [
    prompt(
      view.seat === null && "You are watching this game. ",
      view.sealed && ["You chose ", h("strong", {}, withCards(named(spaced(view.sealed), game))), ". "],
      who && `Waiting for ${who}…`,
    ),
    room.night.host &&
      buttons(
        absent.map(({ id, name }) =>
          button(`Let a bot play for ${name}`, () => room.act("away", { person: id }), "small"),
        ),
      ),
  ];
}

/** @param {Night} night @param {Scene | null} scene */
function result(night, scene) {
  const last = night.results.at(-1);
  if (!last) return null;
  if (!last.payoffs) {
    return h(
      "div",
      { class: "result void" },
      h("p", {}, h("strong", {}, `${last.game} is void, and all stakes are returned. `), last.void),
      night.fault && h("details", {}, h("summary", {}, "Where it happened"), h("pre", {}, night.fault)),
    );
  }
  const { payoffs } = last;
  const names = last.seats.map((id) => night.people.find((each) => each.id === id)?.name ?? "");
  const you = last.seats.indexOf(night.you ?? -1);
  const short = shortNames(names).map((name, seat) => (seat === you ? "You" : name));
  const best = [...payoffs.keys()].filter((seat) => payoffs[seat] === Math.max(...payoffs));
  const winners = listed(best.map((seat) => (seat === you ? "you" : best.length > 2 ? short[seat] : names[seat])));
  const tally = last.for_points && scene ? tallyOf(scene.view, payoffs) : null;
  const how =
    tally?.sign === -1 ? `with the ${/s$/.test(tally.name) ? "fewest" : "lowest"} ${spaced(tally.name)}` : "on points";
  const verb = best.length === 1 && best[0] !== you ? "wins" : "win";
  const byScore = best.length === payoffs.length ? "All are level." : `${capital(winners)} ${verb} ${how}.`;
  const mine = payoffs[you];
  const own =
    mine === undefined ? "" : mine ? `You ${mine > 0 ? "win" : "lose"} ${Math.abs(mine)} in all.` : "You break even.";
  const pots = scene?.events.filter(({ event }) => event === "won").length ?? 0;
  const outcome = pots > 0 && pots <= TOLD_POTS && scene?.outcome.slice(-TOLD_POTS).join(" ");
  const headline = last.for_points ? payoffs.length > 1 && byScore : outcome || own;
  const figure = (/** @type {number} */ payoff) =>
    tally ? String(tally.sign * payoff).replace("-", "−") : signed(payoff);
  return h(
    "div",
    { class: "result" },
    h("p", {}, h("strong", {}, withCards(headline || "The game is over."))),
    (last.for_points || !outcome) &&
      payoffs.length <= 8 &&
      h(
        "p",
        { class: "muted" },
        last.for_points && `${capital(spaced(tally?.name ?? "result"))}: `,
        payoffs.map((payoff, seat) => `${short[seat]}\u00a0${figure(payoff)}`).join(" · "),
      ),
  );
}

/** The number on the seats that the payoffs are, or are the opposite of. @param {View} view @param {number[]} payoffs */
function tallyOf({ seats }, payoffs) {
  const ways = Object.keys(seats[0].values).flatMap((name) => [1, -1].map((sign) => ({ name, sign })));
  const fits = (/** @type {{name: string, sign: number}} */ { name, sign }) =>
    seats.every(({ values }, seat) => Number(values[name]) * sign === payoffs[seat]);
  return payoffs.some(Boolean) ? ways.find(fits) : undefined;
}
