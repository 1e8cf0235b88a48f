// This browser's secrets. One that works is never replaced by one that does not, nor by another's without a question.

import { button, buttons, h } from "../dom.js";
import { recall, remember, thisTab } from "../memory.js";
import { showDialog, tellOnce } from "../panels/dialog.js";

/** The token that this tab plays with. @param {string} table */
export const tokenAt = (table) => thisTab.recall(`seat:${table}`) || recall(`seat:${table}`);

/**
 * The token to sit down with. It is kept before it is sent, so the seat outlasts a reply that is lost, and a second
 * tab uses the same one.
 * @param {string} table @param {string | null} dead one that the server has given up
 */
export function tokenToOffer(table, dead) {
  const kept = tokenAt(table) ?? "";
  if (kept !== dead && /^[\w-]{24,64}$/.test(kept)) return kept;
  const token = [...crypto.getRandomValues(new Uint8Array(18))].map((byte) => byte.toString(16).padStart(2, "0"));
  (thisTab.recall(`seat:${table}`) ? thisTab.remember : remember)(`seat:${table}`, token.join(""));
  return token.join("");
}

/** Null if the server does not know the secret. @param {string} method @param {string} path @param {string | null} secret */
async function tried(method, path, secret) {
  if (!secret || !/^[!-~]+$/.test(secret)) return null;
  const response = await fetch(path, { method, headers: { authorization: `Bearer ${secret}` } });
  if (!response.ok && ![403, 404].includes(response.status)) throw new Error(await response.text());
  return response.ok ? response.json() : null;
}

/** Gives what is wrong with it, if anything. @param {string} key */
async function takeKey(key) {
  if (await tried("GET", "/tables", key)) return remember("host", key);
  return (await tried("GET", "/tables", recall("host")))
    ? "The host’s key in this link is cut off or wrong. This browser keeps the key that it had."
    : "The host’s key in this link is cut off or wrong. Copy the whole link, and open it again.";
}

/** Gives what is wrong with it, if anything. @param {string} table @param {string} token */
async function takeToken(table, token) {
  const key = `seat:${table}`;
  const whose = (/** @type {string | null} */ each) => tried("POST", `/t/${table}/seat`, each);
  const [linked, own, browsers] = await Promise.all([token, tokenAt(table), recall(key)].map(whose));
  if (!linked) {
    const way = own ? `You keep your seat as ${own.name}.` : "Open the whole link, or ask for your seat here.";
    return `The seat in this link is cut off, or no longer valid. ${way}`;
  }
  if (!browsers) remember(key, token);
  if (!own || !browsers) return thisTab.remember(key, browsers && browsers.id !== linked.id ? token : "");
  if (own.id === linked.id) return;
  const change = () => {
    thisTab.remember(key, browsers.id === linked.id ? "" : token);
    location.reload();
  };
  const ask = (/** @type {() => void} */ close) => [
    h("p", {}, `This link is to ${linked.name}’s seat, and you sit here as ${own.name}. Other tabs stay as they are.`),
    buttons(button(`Be ${linked.name} in this tab`, change, "quiet"), button(`Stay ${own.name}`, close, "primary")),
  ];
  showDialog("Someone else’s seat", ask, { isLasting: true });
}

/** Takes the secrets out of the address bar, from where they might be shared, and keeps those that are good. @param {string} [table] */
export async function followLink(table) {
  // Such a link does not load the page anew if it is open already.
  addEventListener("hashchange", () => location.reload());
  const carried = new URLSearchParams(location.hash.slice(1));
  const [key, token] = [carried.get("host"), carried.get("seat")];
  if (key === null && token === null) return;
  try {
    const faults = [key !== null && (await takeKey(key)), table && token !== null && (await takeToken(table, token))];
    history.replaceState(null, "", location.pathname);
    if (faults.some(Boolean)) tellOnce("This link does not work", faults.filter(Boolean).join(" "));
  } catch {
    tellOnce("This link could not be checked", "The server did not answer. Reload the page to try again.");
  }
}
