// What the dock offers between two games, and to someone who is out of them.

import { button, buttons, h, prompt } from "../dom.js";
import { openLedger } from "../panels/ledger.js";
import { openPicker } from "../panels/picker.js";
import { toast } from "../toast.js";
import { counted } from "../words.js";
import { company, isHere, leftOut, myself, playersNow } from "./company.js";
import { openBuyIn, rebuyButton } from "./stacks.js";

/** Nothing for someone who takes part. @param {Room} room @param {Scene | null} scene @returns {Child} */
export function absence(room, scene) {
  const { night } = room;
  const me = myself(night);
  const isInGame = night.playing && scene?.view.seat != null;
  if (night.ended) {
    return [
      prompt(h("strong", {}, "The night is over.")),
      buttons(button("Who owes whom", () => openLedger(room), "primary")),
    ];
  }
  if (me && !isHere(me)) {
    const why = me.removed ? h("strong", {}, "The host has removed you from the table. ") : null;
    const state = isInGame ? "A bot is playing for you." : me.left ? !why && "You have left." : "You are sitting out.";
    const back = button(me.left ? "Sit down again" : "Take your seat back", () => room.act("back"), "primary");
    const offers = hostsOffers(room);
    return [voidNote(night), prompt(why, state), buttons(back), offers.length > 0 && buttons(offers)];
  }
  if (me && night.playing && !isInGame && night.setup?.least && isShort(night, me))
    return [
      prompt("You have too few chips for this game, and are watching."),
      buttons(rebuyButton(room, me, "primary")),
    ];
  return null;
}

/** For the latest game, or else for any game with chips. @param {Night} night @param {Person} person */
const isShort = (night, person) => company(night, night.setup?.least || 1).short.includes(person);

/** For a host who is not playing, and so is not shown the result. @param {Night} night */
export function voidNote(night) {
  const last = night.results.at(-1);
  return night.host && !night.playing && last?.void ? prompt(`${last.game} is void. ${last.void}`) : null;
}

/** For a host who is not playing. @param {Room} room @returns {Child[]} */
export function hostsOffers(room) {
  const { night } = room;
  if (!night.host || night.playing || !night.people.some(isHere)) return [];
  return [pickButton(room, "small"), again(room, "small")?.button];
}

/** @param {Room} room @param {string} style */
function pickButton(room, style) {
  const { night } = room;
  const dealer = night.people.find(({ id }) => id === night.dealer);
  const label = !dealer || dealer.bot || dealer.id === night.you ? "Pick a game" : `Pick for ${dealer.name}`;
  return button(label, () => openPicker(room), style);
}

/** The latest game once more, for those who are here now. @param {Room} room @param {string} style */
function again(room, style) {
  const { setup, games, buy_in } = room.night;
  const ready = setup ? company(room.night, setup.least).ready.length : 0;
  if (!setup || !ready) return null;
  const players = playersNow(setup, setup.counts, ready);
  const fields = { game: setup.game, options: setup.options, players, stack: buy_in ? null : setup.stack };
  const deal = () =>
    room.ask("deal", { number: games + 1, ...fields }).catch((error) => room.latest.games > games || toast(error));
  // The same bots as before go without saying.
  const bots =
    players - ready > Math.max(0, -setup.spare) && h("small", {}, ` with ${counted(players - ready, "bot")}`);
  return {
    button: button(["Deal again", bots], deal, `again ${style}`),
    notes: leftOut(room.night, setup.least, players),
  };
}

/** @param {Room} room @returns {Child} */
export function nextGame(room) {
  const { night } = room;
  const [me, dealer] = [myself(night), night.people.find(({ id }) => id === night.dealer)];
  if (!dealer || !me) return null;
  const isMine = dealer.id === me.id;
  const mayDeal = isMine || dealer.bot || night.host;
  const rebuy = isShort(night, me) && rebuyButton(room, me, mayDeal ? "small primary" : "primary");
  // With a rebuy the buttons are small, so that they stay in one row and leave the showdown its room.
  const first = rebuy ? "small" : isMine || dealer.bot ? "primary" : "";
  const repeat = mayDeal ? again(room, first) : null;
  const turn = isMine
    ? "It is your deal."
    : dealer.bot
      ? `${dealer.name} deals next, so anyone may pick.`
      : `${dealer.name} is picking ${night.games ? "the next game" : "a game"}…`;
  const notes = (!rebuy && repeat?.notes) || [];
  const stack = me.stack !== null && `You have ${me.stack ? `${me.stack} in chips` : "no chips left"}.`;
  const buyIn = night.host && !night.games && (night.buy_in ? `Buy-in: ${night.buy_in}` : "Set a buy-in");
  return [
    prompt([stack, ...notes, turn].filter(Boolean).join(" ")),
    (rebuy || mayDeal) &&
      buttons(
        rebuy,
        buyIn && button(buyIn, () => openBuyIn(room), "quiet"),
        mayDeal && pickButton(room, repeat && !rebuy ? "quiet" : first),
        repeat?.button,
      ),
  ];
}
