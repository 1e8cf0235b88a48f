// Who would play if a game were dealt now. The server seats people by the same rule.

import { listed } from "../words.js";

const NAMED = 4; // more people than this are counted

/** @param {Night} night @param {number | null} id */
export const nameOf = (night, id) => night.people.find((person) => person.id === id)?.name ?? "the house";

/** @param {Night} night */
export const myself = (night) => night.people.find(({ id }) => id === night.you);

/** @param {Person} person */
export const isHere = (person) => !(person.bot || person.away || person.left);

/** From the dealer on: those who can be dealt in, and those who have fewer chips than the `least`. @param {Night} night @param {number} least */
export function company(night, least) {
  const start = Math.max(
    0,
    night.people.findIndex(({ id }) => id === night.dealer),
  );
  const here = [...night.people.slice(start), ...night.people.slice(0, start)].filter(isHere);
  const short = here.filter(({ stack }) => least > 0 && stack !== null && stack < least);
  return { ready: here.filter((person) => !short.includes(person)), short };
}

/**
 * How many should play, given how many were chosen when `spare` more people were ready. Newcomers take the place of bots
 * and then add to the number, unless people were left out on purpose.
 * @param {{players: number, spare: number}} chosen @param {number[]} counts @param {number} ready
 */
export function playersNow({ players, spare }, counts, ready) {
  const wanted = spare > 0 ? Math.min(players, ready) : spare < 0 ? Math.max(players, ready) : ready;
  return counts.find((count) => count >= wanted) ?? Math.max(...counts);
}

/** Such as "You and Ben watch." @param {Night} night @param {Person[]} people @param {string} one @param {string} several */
function say(night, people, one, several) {
  if (!people.length) return [];
  const names = people.map(({ id, name }, at) => (id !== night.you ? name : at ? "you" : "You"));
  const who = people.length > NAMED ? `${people.length} people` : listed(names);
  return [`${who} ${people.length === 1 && people[0].id !== night.you ? one : several}.`];
}

/** Sentences on who would be left out. @param {Night} night @param {number} least @param {number} players */
export function leftOut(night, least, players) {
  const { ready, short } = company(night, least);
  return [
    ...say(night, ready.slice(players), "will watch", "will watch"),
    ...say(night, short, "has too few chips to be dealt in", "have too few chips to be dealt in"),
  ];
}
