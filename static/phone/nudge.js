// Getting a student's attention, and keeping a thumb from a price that has just changed under it.

const GUARD_MS = 600;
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

/** @type {Map<string, string>} */
const scenes = new Map();

/**
 * When a part of the page starts to show a new scene, it takes the focus, and so comes into view.
 * @param {string} selector
 * @param {string} scene
 */
export function focusOn(selector, scene) {
  if (scenes.get(selector) === scene) return;
  scenes.set(selector, scene);
  // By then the scene has been drawn.
  queueMicrotask(() => {
    const part = document.querySelector(selector);
    if (!(part instanceof HTMLElement) || document.querySelector(".dialog")) return;
    part.querySelector(".page")?.scrollTo(0, 0);
    part.focus({ preventScroll: true });
    part.scrollIntoView({ block: "nearest" });
  });
}

/** @type {Map<string, {cost: number, seenAt: number, worseAt: number}>} */
const buttons = new Map();

/**
 * Whether a button should ignore taps, because what it costs has just gone up. Call it on every draw.
 * @param {string} button
 * @param {number} cost The price for a purchase, and minus the price for a sale.
 */
export function justGotWorse(button, cost) {
  const [last, now] = [buttons.get(button), performance.now()];
  const worse = last && cost > last.cost && now - last.seenAt < GUARD_MS * 2;
  const worseAt = worse ? now : (last?.worseAt ?? -GUARD_MS);
  buttons.set(button, { cost, seenAt: now, worseAt });
  return now - worseAt < GUARD_MS;
}
