// Fields that are lists: lines such as a plan's goals, and a poll's choices.

import { focusSoon } from "../../../common/focus.js";
import { html, live, nothing } from "../../../common/lit.js";
import { inputOf } from "../../setting.js";
import { textBox } from "./text-box.js";

/** @import { Slot } from "./form.js" */
/** @typedef {{text: string, right: boolean, percent: string}} Choice */

/** @param {Slot} slot */
export function lines(slot) {
  return list(slot, "", (text, place, change) => itemBox(slot, text, place, change));
}

/** @param {Slot} slot Each has a tick for the right answer and, in a prediction, its percentage. */
export function choices(slot) {
  const { field, section, set } = slot;
  const { answer, percents } = field.beside;
  /** @type {Choice} */
  const blank = { text: "", right: false, percent: "" };
  /** @type {(place: number, right: boolean) => void} */
  const tick = (place, right) =>
    set(itemsOf(slot, blank).map((each, index) => ({ ...each, right: right && index === place })));
  return list(slot, blank, (choice, place, change) => {
    const now = () => itemsOf(slot, blank)[place];
    const percent = () => html`
      <label class="editor-percent">
        <input
          aria-label="${percents?.label} ${place + 1}" .value=${live(choice.percent)} autocomplete="off"
          @input=${(/** @type {Event} */ event) => change({ ...now(), percent: inputOf(event).value })}
        > %
      </label>`;
    return html`
      ${itemBox(slot, choice.text, place, (text) => change({ ...now(), text }))}
      ${percents?.only_with && section[percents.only_with] ? percent() : nothing}
      <label class="check">
        <input
          type="checkbox" aria-label="${answer?.label} ${place + 1}" .checked=${live(choice.right)}
          @change=${(/** @type {Event} */ event) => tick(place, inputOf(event).checked)}
        > ${answer?.label}
      </label>`;
  });
}

/**
 * The list as it is this instant, which may be ahead of what is drawn, with blank items up to the fewest.
 * @template T
 * @param {Slot} slot
 * @param {T} blank
 * @returns {T[]}
 */
function itemsOf({ section, field }, blank) {
  const items = section[field.key] ?? [];
  return Array.from(
    { length: Math.max(items.length, field.fewest ?? 0) },
    (_, place) => items[place] ?? blank,
  );
}

/**
 * @template T
 * @param {Slot} slot
 * @param {T} blank
 * @param {(item: T, place: number, change: (item: T) => void) => unknown} controls
 */
function list(slot, blank, controls) {
  const { id, field, set } = slot;
  const items = () => itemsOf(slot, blank);
  const add = () => {
    set([...items(), blank]);
    focusSoon(`#${id}-${items().length - 1}`);
  };
  /** @type {(item: T, place: number) => unknown} */
  const row = (item, place) => html`
    <div class="editor-item row">
      ${controls(item, place, (changed) => set(items().map((each, index) => (index === place ? changed : each))))}
      <button
        class="quiet" aria-label="Remove ${nameOf(slot, place)}"
        @click=${() => set(items().filter((_, index) => index !== place))}
      >Remove</button>
    </div>`;
  return html`
    ${items().map(row)}
    <div><button ?disabled=${items().length >= (field.most ?? 0)} @click=${add}>Add to the ${field.label.toLowerCase()}</button></div>`;
}

/** @type {(slot: Slot, text: string, place: number, change: (text: string) => void) => unknown} */
function itemBox(slot, value, place, change) {
  return textBox(slot, { id: `${slot.id}-${place}`, name: nameOf(slot, place), value, change });
}

/** @type {(slot: Slot, place: number) => string} */
const nameOf = ({ field }, place) => `${field.label}, ${place + 1}`;
