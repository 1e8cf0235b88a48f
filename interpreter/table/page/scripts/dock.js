// What lies under the table whenever it is not your turn: whom you wait for, or the result.

import { button, buttons, h, prompt } from "./dom.js";
import { absence, nextGame } from "./night/between.js";
import { capital, listed, named, signed, spaced, withCards } from "./words.js";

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
  const nameOf = (/** @type {number} */ id) =>
    id === night.you ? "you" : (night.people.find((each) => each.id === id)?.name ?? "");
  const best = last.seats.filter((_, seat) => payoffs[seat] === Math.max(...payoffs));
  const verb = best.length === 1 && best[0] !== night.you ? "wins" : "win";
  const byScore =
    best.length === payoffs.length ? "All are level." : `${capital(listed(best.map(nameOf)))} ${verb} on points.`;
  const mine = payoffs[last.seats.indexOf(night.you ?? -1)];
  const own =
    mine === undefined ? "" : mine ? `You ${mine > 0 ? "win" : "lose"} ${Math.abs(mine)} in all.` : "You break even.";
  const outcome = scene?.outcome.join(" ");
  return h(
    "div",
    { class: "result" },
    h("p", {}, h("strong", {}, withCards(last.for_points ? byScore : outcome || own || "The game is over."))),
    (last.for_points || !outcome) &&
      payoffs.length <= 8 &&
      h(
        "p",
        { class: "muted" },
        last.seats.map((id, seat) => `${capital(nameOf(id))}\u00a0${signed(payoffs[seat])}`).join(" · "),
      ),
  );
}
