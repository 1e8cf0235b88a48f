// The night's tally, who owes whom, and the games that have been played.

import { button, h, live } from "../dom.js";
import { nameOf } from "../night/company.js";
import { rebuyButton } from "../night/stacks.js";
import { toast } from "../toast.js";
import { capital, counted, signed } from "../words.js";
import { confirmFirst, showDialog } from "./dialog.js";

/** @param {Room} room */
export function openLedger(room) {
  showDialog("Ledger", () => live(() => draw(room)));
}

/** @param {number} chips */
const amount = (chips) => h("b", { class: chips > 0 ? "up" : chips < 0 ? "down" : "" }, signed(chips));

/** @param {Room} room @returns {Child} */
function draw(room) {
  const { night } = room;
  const end = endButton(room);
  const top = end && h("div", { class: "actions" }, end);
  if (!night.results.length && !night.buy_in)
    return [top, h("p", { class: "muted" }, "The ledger begins when the first game ends.")];
  const standing = night.people
    .filter((person) => person.chips || person.bought || !person.left)
    .sort((one, other) => other.chips - one.chips);
  const hasHouse = night.debts.some(({ debtor, creditor }) => debtor === null || creditor === null);
  return [
    top,
    h("h3", {}, night.ended ? "Who owes whom" : "Who owes whom, so far"),
    h(
      "ul",
      { class: "rows debts" },
      night.debts.map(({ debtor, creditor, chips }) =>
        h(
          "li",
          {},
          h("span", {}, `${capital(nameOf(night, debtor))} owes ${nameOf(night, creditor)} `),
          h("b", {}, chips),
        ),
      ),
      !night.debts.length && h("li", {}, "Nobody owes anything."),
    ),
    h("p", { class: "muted" }, hasHouse && "The house is the bots and the bank together. ", "Chips are only a tally."),
    h("h3", {}, "Chips won and lost"),
    h(
      "ul",
      { class: "rows" },
      standing.map((person) => line(room, person)),
      night.bank !== 0 && h("li", {}, h("span", {}, "The bank "), amount(night.bank)),
    ),
    night.buy_in && night.playing && h("p", { class: "muted" }, "The game in play is counted when it ends."),
    h("h3", {}, "Games"),
    h(
      "p",
      { class: "muted" },
      "A game’s log shows every card, also those that were never shown. Anyone with the table’s link can download it.",
    ),
    h("ul", { class: "rows" }, night.results.map((result, at) => game(room, result, at + 1)).reverse()),
  ];
}

/** For the host. During a game it says what must happen first. @param {Room} room */
export function endButton(room) {
  const end = () =>
    room.night.playing
      ? toast("Finish this game first, or call it off under Table.")
      : confirmFirst("End the night?", "Everyone is shown who owes whom. You can reopen the table.", "End it", () =>
          room.act("end", { ended: true }),
        );
  if (!room.night.host) return null;
  return room.night.ended
    ? button("Reopen the table", () => room.act("end", { ended: false }), "small")
    : button("End the night", end, "small");
}

/** @param {Room} room @param {Person} person */
function line(room, person) {
  const { id, name, chips, stack, buy_ins } = person;
  const bought = person.bought || room.night.buy_in || 0;
  const earlier = chips - ((stack ?? 0) - bought);
  const sums = [
    `stack ${stack}`,
    `bought ${bought}${buy_ins > 1 ? ` (${counted(buy_ins - 1, "rebuy")})` : ""}`,
    earlier !== 0 && `${signed(earlier)} before the buy-in`,
  ];
  return h(
    "li",
    { "data-scope": id },
    h("span", {}, `${name} `, stack !== null && h("small", {}, sums.filter(Boolean).join(" · "))),
    rebuyButton(room, person, "small"),
    amount(chips),
  );
}

/** @param {Room} room @param {Result} result @param {number} number */
function game(room, result, number) {
  const scores = result.payoffs
    ?.map((payoff, seat) => `${nameOf(room.night, result.seats[seat])}\u00a0${signed(payoff)}`)
    .join(" · ");
  const told = scores ? `${result.for_points ? "Points, not chips: " : ""}${scores}` : `Void. ${result.void}`;
  return h(
    "li",
    {},
    h("span", {}, `${number}. ${result.game}`, h("small", {}, told)),
    result.has_log &&
      h("a", { href: `/t/${room.id}/logs/${number}`, download: true, "aria-label": `Log of game ${number}` }, "Log"),
  );
}
