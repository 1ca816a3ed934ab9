// A form control for a value that the server keeps. It shows that value, or is marked as not saved.

import { ref } from "../common/lit.js";

/** @import { App } from "../common/app.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** What `app.send` says of a setting. */
export const SAVING = { pending: "Saving…", done: "Saved." };

const UNSAVED = "data-unsaved";
const NOT_SAVED_YET = "Not saved yet. Press Enter to save it.";

/** @type {WeakMap<Element, unknown>} The latest value that was sent for each control, until it is answered. */
const sending = new WeakMap();

/**
 * Goes inside the tag of an input or a select. A change is saved as it is made, and goes back if it is refused.
 * @param {App} app
 * @param {string | number | boolean | null} saved For a checkbox or a radio button, whether it is ticked.
 * @param {(value: any) => Promise<unknown>} save It ends once `saved` is up to date. An empty number is null.
 */
export function setting(app, saved, save) {
  return ref((element) => {
    if (!element) return;
    const control = /** @type {Control} */ (element);
    const settle = () => {
      control.removeAttribute(UNSAVED);
      app.draw();
    };
    control.oninput = () => {
      control.setAttribute(UNSAVED, "");
      app.say(NOT_SAVED_YET, "pending");
    };
    // What is typed and then typed back again ends with no change event.
    control.onblur = () => {
      if (sending.has(control) || !control.hasAttribute(UNSAVED)) return;
      app.say("", "done");
      settle();
    };
    control.onchange = async () => {
      if (!control.checkValidity()) {
        app.say(`That was not saved. ${control.validationMessage}`, "refused");
        return settle();
      }
      const [value, shown] = [read(control), control.value];
      control.setAttribute(UNSAVED, "");
      sending.set(control, value);
      await save(value);
      if (sending.get(control) !== value) return;
      sending.delete(control);
      if (control.value === shown) settle();
    };
    // By then a select has its options.
    queueMicrotask(() => isBeingChanged(control) || show(control, saved));
  });
}

/** @param {Control} control */
const isTicked = (control) => control.type === "checkbox" || control.type === "radio";

/** @param {Control} control */
function read(control) {
  if (isTicked(control)) return /** @type {HTMLInputElement} */ (control).checked;
  if (control.type !== "number") return control.value;
  return control.value ? Number(control.value) : null;
}

/** @type {(control: Control, saved: unknown) => void} */
function show(control, saved) {
  const text = String(saved ?? "");
  if (isTicked(control)) /** @type {HTMLInputElement} */ (control).checked = Boolean(saved);
  else if (control.value !== text || control.validity.badInput) control.value = text;
}

/** @param {Control} control Ticking one radio button would untick the one that is being saved. */
function isBeingChanged(control) {
  const group = control.type === "radio" ? Array.from(document.getElementsByName(control.name)) : [control];
  return group.some((each) => each.hasAttribute(UNSAVED));
}

/** @param {Event} event */
export function inputOf(event) {
  return /** @type {HTMLInputElement} */ (event.target);
}
