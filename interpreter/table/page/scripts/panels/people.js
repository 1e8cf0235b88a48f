// The table's own panel: the invitation, who is here, and the settings.

import { button, h, live } from "../dom.js";
import { recall, remember } from "../memory.js";
import { openBuyIn } from "../night/stacks.js";
import { confirmFirst, showDialog } from "./dialog.js";
import { invitation, openOwnLink } from "./invitation.js";
import { endButton } from "./ledger.js";
import { drawProblems } from "./problems.js";

const SORTS = ["as fits best", "by rank", "by suit"];
const PACES = ["slow", "normal", "quick", "instant"];

export function applyColours() {
  document.body.classList.toggle("four-colours", recall("colours") === "four");
}

/** @param {Room} room */
export function openPeople(room) {
  showDialog("Table", () => draw(room));
}

/** @param {Room} room @returns {Child} */
function draw(room) {
  const colours = h("input", { type: "checkbox", checked: recall("colours") === "four", "data-key": "colours" });
  colours.addEventListener("change", () => {
    remember("colours", colours.checked ? "four" : "two");
    applyColours();
  });
  const sort = h(
    "select",
    { "data-key": "sort" },
    SORTS.map((each) => h("option", { selected: each === recall("sort") }, each)),
  );
  sort.addEventListener("change", () => {
    remember("sort", sort.value);
    room.redraw();
  });
  const people = () => room.night.people.filter((person) => !person.left).map((person) => row(room, person));
  return [
    h(
      "div",
      { class: "actions" },
      live(() => actions(room)),
    ),
    invitation(room),
    h("h3", {}, "Who is here"),
    live(people, h("ul", { class: "rows" })),
    h("h3", {}, "Settings"),
    h(
      "label",
      { class: "setting" },
      h("span", {}, "A colour for each suit", h("small", {}, "on this device")),
      colours,
    ),
    h("label", { class: "setting" }, h("span", {}, "Sort my hand", h("small", {}, "on this device")), sort),
    live(() => room.night.host && paceSetting(room)),
    live(() => buyInSetting(room)),
    live(() => drawProblems(room.shelf.problems)),
    live(() => notices(room.latest)),
  ];
}

/** @param {Room} room @returns {Child} */
function actions(room) {
  const { you, host, playing } = room.night;
  const callOff = () => {
    const number = room.night.games;
    confirmFirst("Call this game off?", "It will not count, and all stakes are returned.", "Call it off", () =>
      room.act("call_off", { number }),
    );
  };
  return [
    (you !== null || host) && button("Move to another device", () => openOwnLink(room), "small"),
    host && (playing ? button("Call this game off", callOff, "small") : endButton(room)),
    host && h("a", { class: "button small", href: "/" }, "All tables"),
  ];
}

/** @param {Room} room */
function paceSetting(room) {
  const pace = h(
    "select",
    { "data-key": "pace", onchange: () => room.act("pace", { pace: pace.value }) },
    PACES.map((each) => h("option", { selected: each === room.night.pace }, each)),
  );
  return h("label", { class: "setting" }, h("span", {}, "Pace", h("small", {}, "for the whole table")), pace);
}

/** @param {Room} room */
function buyInSetting(room) {
  const { buy_in, host, playing, ended } = room.night;
  const note = buy_in ? `${buy_in} chips; stacks carry from game to game` : "none: every game starts afresh";
  const change = playing
    ? h("small", {}, "set between games")
    : button(buy_in ? "Change" : "Set one", () => openBuyIn(room), "small");
  return h("div", { class: "setting" }, h("span", {}, "Buy-in", h("small", {}, note)), host && !ended && change);
}

/** @param {Night} night */
function notices(night) {
  const lines = night.notices.map(({ text }) => h("li", {}, text)).reverse();
  return lines.length > 0 && [h("h3", {}, "Tonight"), h("ul", { class: "rows notices" }, lines)];
}

/** @param {Room} room @param {Person} person */
function row(room, person) {
  const { night } = room;
  const isMe = person.id === night.you;
  const about = [
    isMe && "you",
    person.id === night.dealer && "dealer",
    person.stack !== null && `${person.stack} in chips`,
    person.bot ? "bot" : person.away ? "sitting out" : !person.online && "offline",
  ];
  const leave = () =>
    confirmFirst(
      isMe ? "Leave the table?" : `Remove ${person.name}?`,
      "A bot plays out the hand, and the ledger keeps the chips.",
      isMe ? "Leave" : "Remove",
      () => room.act("leave", { person: person.id }),
    );
  return h(
    "li",
    { "data-scope": person.id },
    h("span", {}, person.name, h("small", {}, about.filter(Boolean).join(", "))),
    (isMe || night.host) &&
      !person.bot && [
        !person.away &&
          button(night.playing ? "Hand to a bot" : "Sit out", () => room.act("away", { person: person.id }), "small"),
        button(isMe ? "Leave" : "Remove", leave, "small quiet"),
      ],
  );
}
