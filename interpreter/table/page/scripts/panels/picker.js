// Dealer's choice: the list of games.

import { h, live, refreshLive } from "../dom.js";
import { capital } from "../words.js";
import { fetchThenOpen, showDialog } from "./dialog.js";
import { drawProblems } from "./problems.js";
import { findGames } from "./search.js";
import { openSetup } from "./setup.js";

/** @param {Room} room */
export function openPicker(room) {
  const search = h("input", {
    type: "search",
    placeholder: "Find a game",
    "aria-label": "Find a game",
    oninput: refreshLive,
  });
  const shelf = () => {
    const shown = groups(room, search.value.trim()).filter(([, games]) => games.length);
    return shown.length
      ? shown.map(([name, games]) => [h("h3", {}, capital(name)), games.map((game) => listing(room, name, game))])
      : h("p", { class: "muted" }, "No game has those words in it.");
  };
  showDialog("Dealer’s choice", () => [
    live(() => drawProblems(room.shelf.problems)),
    search,
    h("div", { class: "shelf" }, live(shelf)),
  ]).classList.add("wide");
}

/** @param {Room} room @param {string} wanted @returns {[string, Listing[]][]} */
function groups({ shelf: { games }, night }, wanted) {
  if (wanted) {
    const { byName, others } = findGames(games, wanted);
    return [
      ["by name", byName],
      ["by description", others],
    ];
  }
  const families = [...new Set(games.map((game) => game.family))];
  return [
    ["play again", games.filter((game) => game.key === night.setup?.game)],
    ...families.map(
      (name) => /** @type {[string, Listing[]]} */ ([name, games.filter(({ family }) => family === name)]),
    ),
  ];
}

/** @param {Room} room @param {string} group @param {Listing} game */
function listing(room, group, game) {
  const players = [...new Set([game.min_players, game.max_players])].join("–");
  const choose = () =>
    fetchThenOpen(
      () => room.ask("describe", { game: game.key }),
      (about) => openSetup(room, game, about),
    );
  return h(
    "button",
    { type: "button", class: "listing", "data-key": `${group} ${game.key}`, onclick: choose },
    h("b", {}, game.name),
    h("small", {}, `${players} players`),
    h("span", {}, game.summary),
  );
}
