// What the dock offers between two games, and to someone who is out of them.

import { button, buttons, h, prompt } from "../dom.js";
import { openLedger } from "../panels/ledger.js";
import { openPicker } from "../panels/picker.js";

/** Nothing for someone who takes part. @param {Room} room @param {Scene | null} scene @returns {Child} */
export function absence(room, scene) {
  const { night } = room;
  const me = night.people.find(({ id }) => id === night.you);
  if (night.ended) {
    return [
      prompt(h("strong", {}, "The night is over.")),
      buttons(button("Who owes whom", () => openLedger(room), "primary")),
    ];
  }
  if (me && (me.away || me.left)) {
    const isBotPlaying = night.playing && scene?.view.seat != null;
    const back = button("Take your seat back", () => room.act("back"), "primary");
    return [prompt(isBotPlaying ? "A bot is playing for you." : "You are sitting out."), buttons(back)];
  }
  return null;
}

/** @param {Room} room */
export function nextGame(room) {
  const { night } = room;
  const dealer = night.people.find(({ id }) => id === night.dealer);
  if (!dealer) return null;
  const isMine = dealer.id === night.you;
  const which = night.games ? "the next game" : "a game";
  const pick = button(
    isMine || dealer.bot ? `Pick ${which}` : `Pick for ${dealer.name}`,
    () => openPicker(room),
    isMine || dealer.bot ? "primary" : "",
  );
  return [
    prompt(
      isMine
        ? "It is your deal."
        : dealer.bot
          ? `${dealer.name} deals next, so anyone may pick.`
          : `${dealer.name} is picking ${which}…`,
    ),
    (isMine || dealer.bot || night.host) &&
      buttons(night.games > 0 && button("Ledger", () => openLedger(room), "quiet"), pick),
  ];
}
