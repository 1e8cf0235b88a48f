// The start page: the host opens tables here, and a guest is told the way to one.

import { card } from "./cards/cards.js";
import { button, byId, h, live, redraw, refreshLive } from "./dom.js";
import { recall } from "./memory.js";
import { followLink } from "./night/keys.js";
import { guardDoubleTaps } from "./night/taps.js";
import { confirmFirst } from "./panels/dialog.js";
import { drawProblems } from "./panels/problems.js";
import { toast } from "./toast.js";
import { counted, listed } from "./words.js";

const LOOK_AGAIN = 1500; // milliseconds
/** Null for a guest. @type {{tables: TableSummary[], problems: Problem[]} | null} */
let house = null;
let isLeaving = false;

/** @param {string} method @param {string} path */
async function request(method, path) {
  const response = await fetch(path, { method, headers: { authorization: `Bearer ${recall("host")}` } });
  if (!response.ok) throw new Error(await response.text(), { cause: response.status });
  return response;
}

async function openTable() {
  // This page stays for a moment after it has been left, and a tap then would open a second table.
  if (isLeaving) return;
  const { id } = await (await request("POST", "/tables")).json();
  isLeaving = true;
  location.assign(`/t/${id}`);
}

/** @param {TableSummary} table */
function row(table) {
  const when = new Date(table.opened * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const state = table.playing
    ? `playing ${table.playing}`
    : counted(table.games, "game") + (table.ended ? ", ended" : "");
  const remove = () =>
    confirmFirst("Delete this table?", "Its ledger and the logs of its games go with it, for good.", "Delete", () =>
      request("DELETE", `/tables/${table.id}`).then(look).catch(toast),
    );
  return h(
    "li",
    { "data-scope": table.id },
    h(
      "span",
      {},
      h("a", { href: `/t/${table.id}` }, listed(table.names) || "Nobody yet"),
      h("small", {}, `${when} · ${state}`),
    ),
    button("Delete", remove, "small quiet"),
  );
}

function forHost() {
  const tables = () => house?.tables.map(row).reverse() ?? [];
  return [
    button("Open a table", () => openTable().catch(toast), "primary big"),
    live(() => drawProblems(house?.problems ?? [])),
    live(() => tables().length > 0 && [h("h2", {}, "Your tables"), h("ul", { class: "rows" }, tables())]),
  ];
}

function forGuest() {
  return [
    h("h2", {}, "Here to play?"),
    h("p", {}, "Scan the QR code on the host’s screen, or ask for the table’s link."),
    h("h2", {}, "Here to host?"),
    h("p", {}, "Open the whole link that ", h("code", {}, "cardnight serve"), " printed. It holds your key."),
  ];
}

/** While the server is away, the page stays as it is. */
async function look() {
  const before = house;
  try {
    house = recall("host") ? await (await request("GET", "/tables")).json() : null;
  } catch (error) {
    if (error instanceof Error && error.cause === 403) house = null;
  }
  const content = byId("content");
  if (!content.firstChild || !before !== !house) redraw(content, house ? forHost() : forGuest());
  refreshLive();
}

guardDoubleTaps();
byId("spread").append(...["7c", "Jd", "Qs", "Kh", "As"].map((face) => card(face)));
addEventListener("pageshow", () => {
  isLeaving = false;
});
await followLink();
await look();
setInterval(() => document.hidden || look(), LOOK_AGAIN);
