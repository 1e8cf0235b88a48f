// What everyone is shown when someone asks for a seat, and what has happened tonight.

import { button, byId, h, live, redraw } from "../dom.js";
import { showDialog } from "../panels/dialog.js";
import { toast } from "../toast.js";
import { nameOf } from "./company.js";

/** The host answers any request, and a player one for their own seat. @param {Night} night */
const answerable = (night) => night.claims.filter(({ person }) => night.host || person === night.you);

/** @param {Night} night @param {Claim} claim */
const asks = (night, { person }) =>
  `Someone asks for ${person === night.you ? "your" : `${nameOf(night, person)}’s`} seat.`;

/** @param {Room} room @param {Claim} claim */
function row(room, { code, person }) {
  const night = room.latest;
  const name = nameOf(night, person);
  const isInUse = night.people.some(({ id, online }) => id === person && online);
  return h(
    "li",
    { class: "claim", "data-scope": code },
    h(
      "span",
      {},
      `${name}’s seat, for the screen that shows `,
      h("b", {}, code),
      isInUse && h("small", { class: "down" }, "The seat is open on another device just now."),
    ),
    button("Refuse", () => room.act("deny", { code }), "small quiet"),
    night.host && button("Give the seat", () => room.act("grant", { code }), "small primary"),
  );
}

/** @param {Room} room */
function openClaims(room) {
  const advice = room.latest.host
    ? "Ask your guest for the number on their screen. That device gets the seat and its cards, and the old one loses them."
    : "If that is not you on another device, refuse it.";
  const draw = (/** @type {() => void} */ close) => {
    const claims = answerable(room.latest);
    if (!claims.length) close();
    // The sheet grows upwards, so a newcomer at the top moves no button from under the host's finger.
    return claims.map((claim) => row(room, claim)).reverse();
  };
  const body = (/** @type {() => void} */ close) => [
    h("p", {}, advice),
    live(() => draw(close), h("ul", { class: "rows" })),
  ];
  showDialog("Who asks for a seat", body, { isLasting: true });
}

/** Whether the banner has come or gone, which changes the room for the felt. @param {Room} room @param {Night | undefined} before */
export function showNews(room, before) {
  const [night, banner] = [room.latest, byId("claims")];
  const others = night.claims.filter(({ code }) => code !== night.claim);
  const told = (before ?? night).notices.at(-1)?.number ?? 0;
  const news = night.notices.filter(({ number }) => number > told).map(({ text }) => text);
  // An open dialog hides the banner.
  const unseen = others.filter(({ code }) => before?.claims.every((claim) => claim.code !== code));
  if (document.querySelector("dialog[open]")) news.push(...unseen.map((claim) => asks(night, claim)));
  if (news.length) toast(news.slice(-3).join(" "));

  const key = JSON.stringify([others, night.you]);
  if (banner.dataset.key === key) return false;
  banner.dataset.key = key;
  const height = banner.offsetHeight;
  redraw(
    banner,
    others.length > 0 && h("span", {}, others[1] ? `${others.length} people ask for seats.` : asks(night, others[0])),
    others.length > 0 && answerable(night).length > 0 && button("Answer", () => openClaims(room), "small primary"),
  );
  return height !== banner.offsetHeight;
}
