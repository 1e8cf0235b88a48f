// What this browser remembers: the host's key, a token for each table, and the player's preferences.

/** @param {"localStorage" | "sessionStorage"} storage */
function memory(storage) {
  /** Stands in where storage is forbidden, so that a seat lasts at least as long as the page. @type {Map<string, string>} */
  const fallback = new Map();
  return {
    /** @param {string} key @returns {string | null} */
    recall(key) {
      try {
        return fallback.get(key) ?? window[storage].getItem(`cardnight:${key}`);
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {string} value */
    remember(key, value) {
      try {
        window[storage].setItem(`cardnight:${key}`, value);
      } catch {
        fallback.set(key, value);
      }
    },
  };
}

export const { recall, remember } = memory("localStorage");

/** For this tab alone, which keeps it through a reload. */
export const thisTab = memory("sessionStorage");
