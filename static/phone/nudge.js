// Getting a student's attention.

const FLASH_MS = 900;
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

/** @param {number | undefined} fills How many the seat has had. Says whether the last is still to be marked. */
export function justFilled(fills) {
  return nudgeOn("fill", fills, FILL_MS);
}
