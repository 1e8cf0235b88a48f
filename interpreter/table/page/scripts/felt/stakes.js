// What lies in the middle besides cards: the pots, and what the rules show of the table.

import { h, unseen } from "../dom.js";
import { displayed, listed, named, seatIn } from "../words.js";
import { confidences } from "./confidences.js";
import { shortName } from "./names.js";
import { chips } from "./seats.js";

/** @param {Scene} scene @param {Notes} notes */
export function stakes(scene, notes) {
  const { game, view, marks } = scene;
  const standing = marks.tags.filter(({ seat, zone }) => seat === null && zone === null);
  // A value that names a player is a tag at their seat.
  const values = Object.entries(view.values).filter(([, text]) => seatIn(text) === null);
  const announced = Object.entries(notes.announced).filter(([name]) => !(name in view.values));
  const facts = Object.fromEntries([...announced, ...values, ...standing.map(({ name }) => [name, "yes"])]);
  return h("div", { class: "stakes" }, pots(scene), displayed(facts, game, "fact"), confidences(notes.confided, game));
}

/** @param {Scene} scene */
function pots({ game, view }) {
  if (view.pots.length < 2) return view.pot > 0 && h("span", { class: "pot" }, "Pot", chips(view.pot, " "));
  return view.pots.map(({ seats, chips: amount }, at) => {
    const short = (/** @type {number[]} */ some) => some.map((seat) => shortName(seat, game)).join(", ");
    const out = at ? view.pots[at - 1].seats.filter((seat) => !seats.includes(seat)) : [];
    const who = !at ? "all" : seats.length <= 3 ? short(seats) : `${at > 1 ? "nor" : "not"} ${short(out)}`;
    return (
      amount > 0 &&
      h(
        "span",
        { class: "pot side" },
        at ? `Side ${at}` : "Main pot",
        chips(amount, " "),
        h("small", { "aria-hidden": "true" }, at || seats.length > 3 ? who : short(seats)),
        unseen(`between ${listed(seats.map((seat) => named(`seat${seat}`, game)))}`),
      )
    );
  });
}
