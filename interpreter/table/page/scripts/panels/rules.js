// The rule sheet.

import { h } from "../dom.js";
import { fetchThenOpen, showDialog } from "./dialog.js";

/** The dialog has the page's second heading, so the sheet's go below it. @type {Record<string, keyof HTMLElementTagNameMap>} */
const TAGS = { H1: "h3", H2: "h4", P: "p", UL: "ul", OL: "ol", LI: "li", STRONG: "strong", EM: "em" };

/** The server has escaped the author's text. Even so, only text and plain tags are taken over. @param {Node} node @returns {Child} */
function rebuilt(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent;
  const children = [...node.childNodes].map(rebuilt);
  return node.nodeName in TAGS ? h(TAGS[node.nodeName], {}, children) : children;
}

/** @param {Room} room @param {object} [which] a game and its options; by default, those on the table */
export function openRules(room, which = {}) {
  fetchThenOpen(
    () => room.ask("rules", which),
    ({ html }) => {
      const sheet = rebuilt(new DOMParser().parseFromString(html, "text/html").body);
      showDialog("Rules", () => h("article", { class: "sheet" }, sheet));
    },
  );
}
