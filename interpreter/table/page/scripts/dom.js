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

/** @param {Child} label @param {() => void} action @param {string} [style] */
export function button(label, action, style = "") {
  return h("button", { type: "button", class: `button ${style}`, onclick: action }, label);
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

/**
 * Replaces an element's children, and keeps the keyboard on the control that it was on.
 * @param {HTMLElement} parent @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const identity = (/** @type {HTMLElement} */ control) =>
    control.dataset.key ?? control.getAttribute("aria-label") ?? control.textContent;
  const focused = document.activeElement;
  const was = focused instanceof HTMLElement && focused !== parent && parent.contains(focused) && identity(focused);
  parent.replaceChildren(...nodes(children));
  if (was === false) return;
  const same = all(parent, "button, input, select, a").find((control) => identity(control) === was);
  (same ?? /** @type {HTMLElement | null} */ (parent.closest("[tabindex]")))?.focus({ preventScroll: true });
}
