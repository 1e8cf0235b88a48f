// A short notice, such as a refusal.

import { byId } from "./dom.js";

const notice = byId("toast");
let timer = 0;

// Whatever is outside an open dialog is neither seen nor read out.
function bringToFront() {
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(notice);
}

// A notice outlasts the dialog that it was given in.
addEventListener("close", ({ target }) => target instanceof Node && target.contains(notice) && bringToFront(), true);

/** @param {unknown} message */
export function toast(message) {
  bringToFront();
  notice.textContent = (message instanceof Error ? message.message : String(message)).replaceAll("`", "");
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), 5000);
}
