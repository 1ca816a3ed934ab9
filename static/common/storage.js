// Values that outlast a reload of this tab. Where the browser blocks storage, they last as long as the page.

// biome-ignore-all lint/style/noRestrictedGlobals: this is the one place that may touch web storage.

/** @type {Map<string, string>} What the browser would not store. */
const unstored = new Map();

/**
 * @param {string} key
 * @param {unknown} value Anything that JSON can hold.
 */
export function remember(key, value) {
  const text = JSON.stringify(value ?? null);
  try {
    sessionStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/**
 * @param {string} key
 * @returns {any} What was remembered, or null.
 */
export function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
