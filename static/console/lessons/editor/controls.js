// The control for each kind of field.

import { html, live, nothing } from "../../../common/lit.js";
import { picture } from "../../../common/markdown.js";
import { inputOf } from "../../setting.js";
import { fileButton } from "../../uploads.js";
import { choices, lines } from "./lists.js";
import { rules } from "./rules.js";
import { textBox } from "./text-box.js";

/** @import { Slot } from "./form.js" */
/** @import { Field } from "./server.js" */

/** @type {Record<Field["control"], (slot: Slot) => unknown>} */
export const CONTROLS = {
  line: text,
  number: text,
  markdown: text,
  menu,
  ticks,
  picture: pictureChooser,
  lines,
  choices,
  rules,
};

/** @param {Slot} slot */
function text(slot) {
  return textBox(slot, { id: slot.id, value: slot.value, change: slot.set });
}

/** @param {Slot} slot */
function menu({ id, field, value, set, notes, isWrong }) {
  const { words = [], required, standard } = field;
  const chosen = value || standard;
  return html`
    <select
      id=${id} aria-describedby=${notes} aria-invalid=${isWrong}
      @change=${(/** @type {Event} */ event) => set(inputOf(event).value)}
    >
      ${[...(required || standard ? [] : [["", "not set"]]), ...words].map(
        ([word, name]) =>
          html`<option value=${word} .selected=${live(word === chosen)}>${name[0].toUpperCase() + name.slice(1)}</option>`,
      )}
    </select>`;
}

/** @param {Slot} slot The words are kept, and numbered, in the order that they were ticked. */
function ticks({ field, section, set }) {
  /** @type {() => string[]} */
  const ticked = () => section[field.key] ?? [];
  /** @type {(word: [string, string]) => unknown} */
  const tick = ([word, name]) => {
    const place = ticked().indexOf(word) + 1;
    const toggle = (/** @type {Event} */ event) =>
      set(inputOf(event).checked ? [...ticked(), word] : ticked().filter((each) => each !== word));
    return html`
      <label class="check">
        <input type="checkbox" .checked=${live(place > 0)} @change=${toggle}>
        ${name} ${place ? html`<span class="tag">${place}</span>` : nothing}
      </label>`;
  };
  return html`<div class="editor-ticks">${field.words?.map(tick)}</div>`;
}

/** @param {Slot} slot */
function pictureChooser({ draft, section, field, value, set }) {
  const choose = (/** @type {File} */ file) => draft.setPicture(section, field.key, file);
  return html`
    ${value ? picture({ name: value, alt: "The slide's picture" }) : nothing}
    <div class="row">
      ${fileButton(value ? "Change the picture…" : "Add a picture…", choose)}
      ${value ? html`<button class="quiet" @click=${() => set("")}>Remove the picture</button>` : nothing}
      <span role="status">${draft.uploading.has(section) ? "Preparing the picture…" : nothing}</span>
    </div>`;
}
