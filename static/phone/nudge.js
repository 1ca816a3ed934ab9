// Getting a student's attention.

export const FLASH_MS = 900;
const FILL_MS = 2000;

/** @type {Map<string, {value: unknown, at: number}>} */
const watched = new Map();

/**
 * Vibrates when `value` changes to something that is not falsy, and says whether to flash for it now.
 * @param {string} what
 * @param {unknown} value
 * @param {number} flashMs
 */
export function nudgeOn(what, value, flashMs = FLASH_MS) {
  const last = watched.get(what);
  if (value !== last?.value) {
    watched.set(what, { value, at: value ? performance.now() : Number.NEGATIVE_INFINITY });
    // A page that has not been touched yet may not vibrate, and the browser logs the attempt as an error.
    if (value && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(80);
  }
  return performance.now() - Number(watched.get(what)?.at) < flashMs;
}

/**
 * Whether the seat's last fill is still to be marked. Those that it had when this page first saw it are no news.
 * @param {number | undefined} fills How many it has had.
 */
export function justFilled(fills, forMs = FILL_MS) {
  if (watched.get("fill")?.value === undefined)
    watched.set("fill", { value: fills, at: Number.NEGATIVE_INFINITY });
  return nudgeOn("fill", fills, forMs);
}
