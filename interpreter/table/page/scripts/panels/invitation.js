// Links to the table, as QR codes and as text to copy.

import { shape } from "../cards/drawings.js";
import { button, h } from "../dom.js";
import { recall } from "../memory.js";
import { toast } from "../toast.js";
import { fetchThenOpen, showDialog } from "./dialog.js";

const MARGIN = 3; // squares round a QR code

/** Whether it worked. @param {HTMLInputElement} box */
async function copy(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // The clipboard's own interface is missing on a plain http page, as on a home network.
    return document.execCommand("copy");
  }
}

/** @param {string} link @param {string} label */
function linkBox(link, label) {
  const box = h("input", { readonly: true, value: link, "aria-label": label, onfocus: () => box.select() });
  const copyAndSay = async () =>
    toast(
      (await copy(box).catch(() => false))
        ? "The link is copied."
        : "This browser would not copy the link. It is selected, so copy it yourself.",
    );
  return h("div", { class: "link" }, box, button("Copy", copyAndSay, "small"));
}

/** @param {Welcome} welcome */
const onlyHere = (welcome) =>
  welcome.private &&
  h("p", {}, "Only this computer can join. For phones, serve with ", h("code", {}, "--host 0.0.0.0"), ".");

/** @param {Room} room */
export function invitation({ id, welcome }) {
  return h(
    "div",
    { class: "invitation" },
    h("h2", {}, "Invite your friends"),
    h("img", { src: `/t/${id}/qr.svg`, alt: "QR code of this table’s link", width: 180, height: 180 }),
    linkBox(welcome.link, "This table’s link"),
    onlyHere(welcome),
  );
}

/** Drawn here, since the address of a picture would carry the secrets into proxies' logs. @param {string[]} rows */
function qrCode(rows) {
  const size = rows.length + 2 * MARGIN;
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index + MARGIN} ${y + MARGIN}h${run[0].length}v1h-${run[0].length}z`),
  );
  return shape(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code for your other device" },
    shape("path", { d: squares.join("") }),
  );
}

/** A link that carries the seat, and the host's key if this page has it. @param {Room} room */
export function openOwnLink(room) {
  const ask = async () => {
    const headers = { authorization: `Bearer ${room.token}`, "x-host-key": (room.night.host && recall("host")) || "" };
    const response = await fetch(`/t/${room.id}/link`, { method: "POST", headers });
    if (!response.ok) throw new Error(await response.text());
    return /** @type {Promise<{link: string, rows: string[]}>} */ (response.json());
  };
  const powers = [room.night.you !== null && "sees your cards", room.night.host && "is the host"].filter(Boolean);
  fetchThenOpen(ask, ({ link, rows }) => {
    const draw = () => [
      h("p", {}, `Scan this with your other device. Whoever has it ${powers.join(" and ")}, so keep it to yourself.`),
      h("div", { class: "invitation" }, qrCode(rows), linkBox(link, "Your own link"), onlyHere(room.welcome)),
    ];
    showDialog("Move to another device", draw, { isLasting: true });
  });
}
