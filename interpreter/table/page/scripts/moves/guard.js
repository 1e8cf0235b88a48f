// No move by accident: buttons that have only just appeared in the dock take no tap, since it was meant for what was there before.

import { all, byId } from "../dom.js";

const SETTLING = 480; // milliseconds; the second tap of a double tap comes sooner

/** A move's button stays the same one while cards are picked for it. @param {HTMLElement} control */
const identity = (control) =>
  control.dataset.key ? `${control.dataset.key} ${control.matches(".move")}` : control.textContent;

export function guardDock() {
  const dock = byId("dock");
  let [known, timer] = ["", 0];
  /** @type {Element | null} */
  let controls = null;
  new MutationObserver(() => {
    const present = all(dock, ".button").map(identity).join("\n");
    const isNew = present !== known || dock.querySelector(".controls") !== controls;
    [known, controls] = [present, dock.querySelector(".controls")];
    if (!isNew) return;
    dock.classList.add("settling");
    clearTimeout(timer);
    timer = setTimeout(() => dock.classList.remove("settling"), SETTLING);
  }).observe(dock, { childList: true, subtree: true });
}
