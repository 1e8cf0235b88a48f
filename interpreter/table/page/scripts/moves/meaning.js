// What each choice does and risks, as the engine words it. Where room is short it is cut, and a tap opens it.

import { h } from "../dom.js";
import { capital, named, spaced } from "../words.js";

/** @param {GameMessage} game */
export function meaning(game) {
  const { choices } = game.view;
  // Everyone knows what a fold does.
  const told = choices.filter(({ word, does, limit }) => word !== "fold" && (does || limit));
  const accounts = told.map(({ word, does, limit }) => [
    choices.length > 1 && h("b", {}, `${capital(spaced(word))}: `),
    named(`${does} ${limit} `, game),
  ]);
  return told.length > 0 && h("details", { class: "meaning" }, h("summary", {}, accounts));
}
