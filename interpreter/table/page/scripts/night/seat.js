// Getting a seat: sitting down, or asking for a seat that this browser has lost the way to.

import { button, buttons, h, live, oneAtATime, prompt } from "../dom.js";
import { recall, remember } from "../memory.js";
import { showDialog } from "../panels/dialog.js";
import { toast } from "../toast.js";
import { hostsOffers, voidNote } from "./between.js";
import { nameOf } from "./company.js";
import { tokenToOffer } from "./keys.js";

/** @type {Values} */
const WHY = {
  removed: "The host has removed you from the table.",
  replaced: "The host has given your seat to another device.",
  denied: "Your request for that seat was turned down.",
};

/** @param {Room} room @param {string} action @param {object} fields */
function offerToken(room, action, fields) {
  const token = tokenToOffer(room.id, room.latest.unseated ? room.token : null);
  return room.ask(action, { ...fields, token }).then(() => {
    room.token = token;
  });
}

/** @param {Room} room @param {number} person @param {() => void} close */
const claim = (room, person, close) => offerToken(room, "claim", { person }).then(close, toast);

/** @param {Room} room */
function openSeats(room) {
  const row = (/** @type {Person} */ { id, name }, /** @type {() => void} */ close) =>
    h(
      "li",
      { "data-scope": id },
      h("span", {}, name),
      button("This is me", () => claim(room, id, close), "small"),
    );
  showDialog("Get your seat back", (close) => [
    h("p", {}, "The host can give your seat to this device, with your cards and chips. Everyone sees that you ask."),
    live(() =>
      h(
        "ul",
        { class: "rows" },
        room.latest.people.filter((person) => !person.bot).map((person) => row(person, close)),
      ),
    ),
  ]);
}

/** @param {Room} room @param {number} person */
function askIfSame(room, person) {
  const name = nameOf(room.latest, person);
  showDialog(`Are you ${name}?`, (close) => [
    h("p", {}, `Someone here is already called ${name}. If that is you, the host can give you the seat back.`),
    buttons(
      button("Use another name", close, "quiet"),
      button("Ask for my seat", () => claim(room, person, close), "primary"),
    ),
  ]);
}

/** @param {Room} room */
function waiting(room) {
  const own = room.latest.claims.find(({ code }) => code === room.latest.claim);
  if (!own) return null;
  const asked = `You have asked for ${nameOf(room.latest, own.person)}’s seat.`;
  const withdraw = button("Cancel", () => room.act("deny", { code: own.code }), "small quiet");
  if (!room.latest.host)
    return [prompt(`${asked} Tell the host your number: `), h("p", { class: "code" }, own.code), buttons(withdraw)];
  const grant = button("Take the seat", () => room.act("grant", { code: own.code }), "small primary");
  return [prompt(`${asked} As the host you can take it, and everyone is told.`), buttons(withdraw, grant)];
}

/** The same element for as long as the page is open, so that a half-typed name stays. @param {Room} room */
export function seatForm(room) {
  const name = h("input", {
    id: "name",
    maxlength: 20,
    required: true,
    autocomplete: "nickname",
    value: recall("name"),
  });
  const sit = oneAtATime(() => {
    remember("name", name.value);
    return offerToken(room, "sit", { name: name.value }).catch((error) =>
      error.cause?.person ? askIfSame(room, error.cause.person) : toast(error),
    );
  });
  const form = h(
    "form",
    { onsubmit: sit },
    h("label", { class: "prompt", for: "name" }, "Your name"),
    name,
    h("button", { class: "button primary" }, "Sit down"),
  );
  const above = () => {
    form.hidden = room.latest.claim !== null;
    const why = WHY[room.latest.unseated ?? ""];
    return (
      waiting(room) ?? (why && h("p", { class: "prompt", role: "alert" }, h("strong", {}, why))) ?? voidNote(room.night)
    );
  };
  const below = () => {
    if (room.latest.claim !== null) return null;
    const mayAsk = room.latest.people.some((person) => !person.bot);
    const offers = [mayAsk && button("Lost your seat?", () => openSeats(room), "small quiet"), ...hostsOffers(room)];
    return offers.some(Boolean) && buttons(offers);
  };
  return h("div", { class: "sit" }, live(above), form, live(below));
}
