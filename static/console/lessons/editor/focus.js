// Taking the keyboard, and the eye, to what an action has just brought up.

/**
 * Call it after `app.draw`, so that it comes after the drawing.
 * @param {string} selector
 * @param {ScrollLogicalPosition} [block]
 */
export function focusSoon(selector, block = "nearest") {
  requestAnimationFrame(() => {
    const element = /** @type {HTMLElement | null} */ (document.querySelector(selector));
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block });
  });
}
