// Builds elements. Whatever is given as a string becomes text, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: Event) => void)>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children @returns {(Node | string)[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    return child instanceof Node ? [child] : child === false || child == null ? [] : [String(child)];
  });
}

/**
 * A handler that does nothing while the promise of its last call is open, so that a double tap asks once.
 * @param {() => unknown} action
 */
export function oneAtATime(action) {
  let isBusy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    try {
      await action();
    } finally {
      isBusy = false;
    }
  };
}

/** @param {Child} label @param {() => unknown} action @param {string} [style] */
export function button(label, action, style = "") {
  return h("button", { type: "button", class: `button ${style}`, onclick: oneAtATime(action) }, label);
}

/** @param {Record<string, string | number | boolean>} attributes */
export function chipsField(attributes) {
  const field = h("input", { type: "number", inputmode: "numeric", min: 1, ...attributes });
  // To the browser `1.000` is a sound way to write 1.
  field.addEventListener("input", () =>
    field.setCustomValidity(/[.,]/.test(field.value) ? "Write the chips in digits alone, as in 1000." : ""),
  );
  return field;
}

/** @param {Child[]} children */
export const prompt = (...children) => h("p", { class: "prompt" }, children);

/** @param {Child[]} children */
export const buttons = (...children) => h("div", { class: "buttons" }, children);

/** Text for screen readers alone. @param {string} text */
export const unseen = (text) => h("span", { class: "unseen" }, text);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {ParentNode} parent @param {string} selector */
export const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** Controls of one name are told apart by the `data-scope` of their row. @param {HTMLElement} control */
function identity(control) {
  const name = control.dataset.key ?? control.getAttribute("aria-label") ?? control.textContent;
  return `${control.closest("[data-scope]")?.getAttribute("data-scope")} ${name}`;
}

/**
 * Replaces an element's children, and keeps the keyboard on the control that it was on. If that is gone, it goes to no other.
 * @param {HTMLElement} parent @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const focused = document.activeElement;
  const was = focused instanceof HTMLElement && focused !== parent && parent.contains(focused) && identity(focused);
  const alike = () => all(parent, "button, input, select, a, summary").filter((control) => identity(control) === was);
  const before = was === false ? [] : alike();
  parent.replaceChildren(...nodes(children));
  if (was === false) return;
  const after = alike();
  const same = after.length === before.length ? after[before.indexOf(/** @type {HTMLElement} */ (focused))] : null;
  (same ?? /** @type {HTMLElement | null} */ (parent.closest("[tabindex]")))?.focus({ preventScroll: true });
}

/** @type {WeakMap<Element, () => void>} */
const refreshers = new WeakMap();

/**
 * A part that follows the news. It is replaced only when it would look different, so that nothing is pulled from under a
 * finger; its handlers must therefore not rely on anything that it does not show.
 * @param {() => Child} draw @param {HTMLElement} [part] by default, one that takes no room of its own
 */
export function live(draw, part = h("span", { class: "contents" })) {
  part.classList.add("live");
  let shown = "";
  const refresh = () => {
    const fresh = h("span", {}, draw());
    if (fresh.innerHTML === shown) return;
    shown = fresh.innerHTML;
    redraw(part, [...fresh.childNodes]);
  };
  refreshers.set(part, refresh);
  refresh();
  return part;
}

export function refreshLive() {
  for (const part of all(document, ".live")) refreshers.get(part)?.();
}
