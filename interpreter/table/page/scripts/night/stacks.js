// The buy-in, and buying in again.

import { button, buttons, chipsField, h, oneAtATime } from "../dom.js";
import { confirmFirst, showDialog } from "../panels/dialog.js";
import { toast } from "../toast.js";

const USUAL = 200;

/** @param {Room} room */
export function openBuyIn(room) {
  const { buy_in } = room.night;
  const chips = chipsField({ value: buy_in ?? USUAL, required: true });
  const draw = (/** @type {() => void} */ close) => {
    const set = (/** @type {number | null} */ amount) => room.ask("buy_in", { chips: amount }).then(close, toast);
    const stop = () =>
      confirmFirst(
        "Play without a buy-in?",
        "The stacks are given up, and each game starts afresh. The ledger keeps what was won and lost.",
        "Give up the stacks",
        () => set(null),
      );
    return h(
      "form",
      { onsubmit: oneAtATime(() => set(Number(chips.value))) },
      h(
        "p",
        {},
        "Everyone starts with this many chips, and keeps their stack from game to game. Anyone who has less can rebuy.",
      ),
      buy_in !== null &&
        h("p", { class: "muted" }, "A new amount is for rebuys, and for those who have not played yet."),
      h("label", { class: "setting" }, h("span", {}, "Chips"), chips),
      buttons(
        buy_in !== null && button("No buy-in", stop, "quiet"),
        h("button", { class: "button primary" }, "Set the buy-in"),
      ),
    );
  };
  showDialog("Buy-in", draw);
}

/** Nothing unless the person may rebuy now, and this page may ask for it. @param {Room} room @param {Person} person @param {string} style */
export function rebuyButton(room, person, style) {
  const { buy_in, you, host, ended, playing, seats } = room.night;
  const isFree = !(ended || person.bot || person.left || (playing && seats.includes(person.id)));
  if (!buy_in || !isFree || (person.stack ?? 0) >= buy_in || !(host || person.id === you)) return null;
  const whose = person.id === you ? "your" : `${person.name}’s`;
  const ask = () =>
    confirmFirst(`Rebuy for ${buy_in}?`, `The chips go on ${whose} stack, and in the ledger as bought.`, "Rebuy", () =>
      room.act("rebuy", { person: person.id }),
    );
  return button(style.includes("small") ? "Rebuy" : `Rebuy for ${buy_in}`, ask, style);
}
