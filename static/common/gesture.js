// One gesture does one thing. Importing this guards the whole page, so a new control needs nothing.
//
// A double tap, a bouncing clicker and a held key are each one gesture: only the first press reaches the page.
// A control that is meant to be pressed in quick runs, such as a digit or a stepper, says so with `data-repeats`,
// which also frees the keys in its `aria-keyshortcuts`.

import { recall, remember } from "./storage.js";

/**
 * A press, with its key or else the part of the window in which a second tap would fall.
 * @typedef {{at: number, key?: string, area?: {left: number, right: number, top: number, bottom: number}}} Press
 */

const GESTURE_MS = 350;
/** How far a finger strays between the two taps of a pair. */
const SLOP_PX = 24;
// Kept in the tab's storage, because the first press may open or close a frame, or lead to another page.
const LAST_PRESS = "pit-last-press";

const CONTROL = "button, a[href], summary, label, input, select, textarea";
const FIELD = "textarea, select, input:not([type=checkbox], [type=radio], [type=file])";

/** @type {Event | null} The latest press that reached this page. */
let accepted = null;
let ignoringClick = false;
/** @type {{source: Element | string, at: number} | null} The control or key whose handlers are running. */
let acting = null;
/** @type {Map<Element | string, number>} Controls and keys that have sent a command, and when each is free again. */
const busy = new Map();

addEventListener("mousedown", onMouseDown, { capture: true });
addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKeyDown, { capture: true });

/**
 * Ignores the control or key that is being pressed, if any, until `answer` has come.
 * @template T
 * @param {Promise<T>} answer
 */
export async function busyUntil(answer) {
  if (!acting) return answer;
  const { source, at } = acting;
  for (const [each, until] of busy) if (until < Date.now()) busy.delete(each);
  busy.set(source, Number.POSITIVE_INFINITY);
  if (source instanceof Element) source.setAttribute("aria-busy", "true");
  try {
    return await answer;
  } finally {
    // After a long wait an impatient second press may be on its way, aimed at what the answer replaces.
    busy.set(source, Date.now() - at > GESTURE_MS ? Date.now() + GESTURE_MS : 0);
    if (source instanceof Element) source.removeAttribute("aria-busy");
  }
}

/** @param {KeyboardEvent} event Such a key is the browser's or the system's, and never a shortcut of Pit's. */
export function hasModifier({ ctrlKey, metaKey, altKey }) {
  return ctrlKey || metaKey || altKey;
}

/** @param {MouseEvent} event A finger's tap sends one too, and a scroll does not. */
function onMouseDown(event) {
  if (event.button !== 0) return;
  const [target, last] = [elementOf(event), pressJustBefore(event)];
  const { x, y } = inTopWindow(event.clientX, event.clientY);
  const area = last?.area;
  ignoringClick = Boolean(area && area.left <= x && x <= area.right && area.top <= y && y <= area.bottom);
  if (ignoringClick) {
    remember(LAST_PRESS, { at: timeOf(event), area });
    event.stopImmediatePropagation();
    // Whatever has just appeared must not take the focus, but a double click may still select a word.
    if (target !== accepted?.target) event.preventDefault();
  } else {
    accepted = event;
    remember(
      LAST_PRESS,
      target.closest(`${FIELD}, [data-repeats]`) ? null : { at: timeOf(event), area: areaOf(event) },
    );
  }
}

/** @param {MouseEvent} event Its `detail` is 0 if it came from a key or a script. */
function onClick(event) {
  const control = elementOf(event).closest(CONTROL);
  if ((ignoringClick && event.detail) || (control && isBusy(control, event))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (control && !control.matches(`${FIELD}, [data-repeats]`)) {
    actAs(control, event);
  }
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key } = event;
  const target = elementOf(event);
  if (mayRepeat(event)) {
    remember(LAST_PRESS, null);
  } else if (event.repeat || isBusy(key, event) || pressJustBefore(event)?.key === key) {
    event.stopImmediatePropagation();
    // A key that only scrolls the page may go on doing so.
    if (accepted?.defaultPrevented || (pressesButtons(key) && target.closest(CONTROL)))
      event.preventDefault();
  } else {
    accepted = event;
    remember(LAST_PRESS, { at: timeOf(event), key });
    if (!target.matches(FIELD)) actAs(key, event);
  }
}

/** @param {KeyboardEvent} event */
function mayRepeat(event) {
  const { key } = event;
  const target = elementOf(event);
  if (key === "Tab" || hasModifier(event)) return true;
  if (target.matches(FIELD)) return key !== "Escape" && (key !== "Enter" || target.matches("textarea"));
  if (pressesButtons(key)) return target.matches("[data-repeats]");
  return Array.from(document.querySelectorAll("[data-repeats]")).some((control) =>
    control.getAttribute("aria-keyshortcuts")?.split(" ").includes(key),
  );
}

/** @param {string} key */
function pressesButtons(key) {
  return key === "Enter" || key === " ";
}

/**
 * @param {Element | string} source
 * @param {Event} event
 */
function isBusy(source, event) {
  return timeOf(event) < (busy.get(source) ?? 0);
}

/**
 * @param {Element | string} source
 * @param {Event} event
 */
function actAs(source, event) {
  acting = { source, at: timeOf(event) };
  setTimeout(() => {
    if (acting?.source === source) acting = null;
  });
}

/** @param {MouseEvent} event The control that it pressed, and a little all round the finger. */
function areaOf(event) {
  const box = elementOf(event).closest(CONTROL)?.getBoundingClientRect();
  const { clientX: x, clientY: y } = event;
  const from = inTopWindow(Math.min(x - SLOP_PX, box?.left ?? x), Math.min(y - SLOP_PX, box?.top ?? y));
  const to = inTopWindow(Math.max(x + SLOP_PX, box?.right ?? x), Math.max(y + SLOP_PX, box?.bottom ?? y));
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

/**
 * @param {number} x
 * @param {number} y
 */
function inTopWindow(x, y) {
  const frame = frameElement?.getBoundingClientRect();
  return { x: x + (frame?.left ?? 0), y: y + (frame?.top ?? 0) };
}

/** @param {Event} event */
function elementOf({ target }) {
  return target instanceof Element ? target : document.documentElement;
}

/** @param {Event} event When it happened, however late a busy page hears of it, on a clock that pages share. */
function timeOf(event) {
  return Date.now() - performance.now() + event.timeStamp;
}

/** @param {Event} event */
function pressJustBefore(event) {
  /** @type {Press | null} */
  const last = recall(LAST_PRESS);
  return last && Math.abs(timeOf(event) - last.at) < GESTURE_MS ? last : null;
}
