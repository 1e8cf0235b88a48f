// What this browser remembers: the host's key, a token for each table, and the player's preferences.

/** Stands in where storage is forbidden, so that a seat lasts at least as long as the page. */
const fallback = new Map();

/** @param {string} key @returns {string | null} */
export function recall(key) {
  try {
    return localStorage.getItem(`cardnight:${key}`) ?? fallback.get(key) ?? null;
  } catch {
    return fallback.get(key) ?? null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`cardnight:${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}

/**
 * Keeps a secret that the link carries, and takes it out of the address bar, from where it might be shared.
 * @param {string} name @param {string} key
 */
export function keepFromLink(name, key) {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name);
  if (secret) {
    remember(key, secret);
    history.replaceState(null, "", location.pathname);
  }
  // Such a link does not load the page anew if it is open already.
  addEventListener("hashchange", () => location.reload());
}
