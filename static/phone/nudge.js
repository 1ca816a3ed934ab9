// Getting a student's attention.

const FLASH_MS = 900;

/** @type {Map<string, {value: unknown, at: number}>} */
const watched = new Map();

/**
 * Vibrates when `value` changes to something that is not falsy, and says whether to flash for it now.
 * @param {string} what
 * @param {unknown} value
 */
export function nudgeOn(what, value) {
  const last = watched.get(what);
  if (value !== last?.value) {
    watched.set(what, { value, at: value ? performance.now() : -FLASH_MS });
    // A page that has not been touched yet may not vibrate, and the browser logs the attempt as an error.
    if (value && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(80);
  }
  return performance.now() - Number(watched.get(what)?.at) < FLASH_MS;
}
