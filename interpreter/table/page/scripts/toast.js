// A short notice, such as a refusal.

import { byId } from "./dom.js";

const notice = byId("toast");
let timer = 0;

/** @param {unknown} message */
export function toast(message) {
  // Whatever is outside an open dialog is neither seen nor read out.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(notice);
  notice.textContent = (message instanceof Error ? message.message : String(message)).replaceAll("`", "");
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), 5000);
}
