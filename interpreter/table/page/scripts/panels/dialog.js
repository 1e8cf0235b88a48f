// Panels that open over the table. They can lie one upon another.

import { all, button, buttons, h } from "../dom.js";
import { toast } from "../toast.js";

const opened = () => /** @type {HTMLDialogElement[]} */ (all(document, "dialog[open]"));
let isFetching = false;

/**
 * One that is open already is not opened again. One that `isLasting` stays when a game is dealt.
 * @param {string} title
 * @param {(close: () => void) => Child} draw
 * @param {{key?: string, isLasting?: boolean}} [settings]
 */
export function showDialog(title, draw, { key = title, isLasting = false } = {}) {
  const same = opened().find((each) => each.dataset.panel === key);
  if (same) return same;
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", {
    "aria-label": title,
    "data-panel": key,
    "data-lasting": isLasting,
    onclick: (event) => event.target === dialog && close(),
    onclose: () => dialog.remove(),
  });
  dialog.append(
    h("header", {}, h("h2", {}, title), h("button", { type: "button", "aria-label": "Close", onclick: close }, "×")),
    h("div", { class: "body", tabindex: 0, autofocus: true }, draw(close)),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * For a dialog that must first ask the server. Further taps do nothing meanwhile, and it does not open if the player has
 * gone elsewhere.
 * @template T @param {() => Promise<T>} ask @param {(answer: T) => void} open
 */
export async function fetchThenOpen(ask, open) {
  if (isFetching) return;
  const from = opened().at(-1);
  isFetching = true;
  try {
    const answer = await ask();
    if (opened().at(-1) === from) open(answer);
  } catch (error) {
    toast(error);
  } finally {
    isFetching = false;
  }
}

export function closeDialogs(lastingToo = false) {
  for (const dialog of opened()) if (lastingToo || !("lasting" in dialog.dataset)) dialog.close();
}

/** @param {string} title @param {string} text */
export function tellOnce(title, text) {
  showDialog(title, (close) => [h("p", {}, text), buttons(button("OK", close, "primary"))], { isLasting: true });
}

/** @param {string} title @param {string} consequence @param {string} deed @param {() => void} action */
export function confirmFirst(title, consequence, deed, action) {
  showDialog(title, (close) => {
    const agree = () => {
      close();
      action();
    };
    return [h("p", {}, consequence), buttons(button("Cancel", close, "quiet"), button(deed, agree, "primary"))];
  });
}
