// Keeping a keyboard's place on a page that changes under it.

import "./gesture.js";

/** @type {Element | null | undefined} What had the focus before the dialog. It is undefined while none is open. */
let opener;

/** @type {Map<string, string>} */
const scenes = new Map();

let focusedByPointer = false;

addEventListener("mousedown", () => {
  focusedByPointer = true;
});
addEventListener("keydown", ({ key }) => {
  if (key !== "Tab") return;
  focusedByPointer = false;
  // A part of the page gets a ring only for someone who has used Tab, and not after every reload.
  document.documentElement.classList.add("by-keyboard");
});

/**
 * Whether this is the space bar, and it belongs to what has the focus and not to the page's own shortcut.
 * A button that has the focus only because it was clicked does not get it, or it would be pressed again.
 * @param {KeyboardEvent} event
 */
export function spaceIsForTheControl({ key, target }) {
  if (key !== " " || !(target instanceof Element)) return false;
  if (target.matches("button, summary, [type=checkbox], [type=radio]")) return !focusedByPointer;
  return target.matches("input, select, textarea");
}

/**
 * If `draw` removes or disables what has the focus, it goes to the nearest part around that has a `tabindex`.
 * From a dialog that has closed, it goes back to where it was.
 * @param {() => void} draw
 * @param {boolean} withDialog
 */
export function drawKeepingFocus(draw, withDialog) {
  const held = document.activeElement;
  const closing = !withDialog && opener !== undefined;
  const places = outwardsFrom(closing ? opener : held);
  opener = withDialog ? (opener ?? held) : undefined;
  draw();
  if (held === document.body && !closing) return;
  queueMicrotask(() => {
    for (const place of [...places, document.querySelector("main")]) {
      if (!document.activeElement?.matches("body, :disabled")) return;
      place?.focus({ preventScroll: true });
    }
  });
}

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
    if (!(part instanceof HTMLElement) || opener !== undefined) return;
    part.querySelector(".page")?.scrollTo(0, 0);
    part.focus({ preventScroll: true });
    part.scrollIntoView({ block: "nearest" });
  });
}

/**
 * Takes the focus to what an action has just brought up. Call it after `app.draw`.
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

/**
 * @param {Element | null | undefined} element
 * @returns {HTMLElement[]}
 */
function outwardsFrom(element) {
  return element instanceof HTMLElement ? [element, ...outwardsFrom(element.parentElement)] : [];
}
