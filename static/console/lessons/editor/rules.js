// A step's rules, in the rules editor's own form.

import { html, live, nothing } from "../../../common/lit.js";
import { optionFields, presetMenu, problemNote } from "../../rules/fields.js";
import { RulesForm } from "../../rules/form.js";
import { inputOf } from "../../setting.js";

/** @import { NamedRules } from "../../rules/server.js" */
/** @import { Slot } from "./form.js" */

/** @type {WeakMap<object, StepRules>} By the value that each last put in the draft. */
const forms = new WeakMap();

class StepRules extends RulesForm {
  /** @param {Slot} slot */
  constructor({ draft, id, value, set }) {
    super(draft.app, draft.catalogue, id);
    this.set = set;
    this.name = value.name;
    this.isOpen = false;
    super.load(this.origin({ ...value, name: value.name || "Your own rules" }));
  }

  /** @param {NamedRules} source */
  load(source) {
    super.load(source);
    this.rename(source.name);
  }

  /** @type {(key: string, text: string) => void} */
  edit(key, text) {
    // Changed rules give up a preset's name, so that students are never told the wrong one.
    const name = this.listed?.name === this.name ? "" : this.name;
    super.edit(key, text);
    this.rename(name);
  }

  /** @param {string} name */
  rename(name) {
    this.name = name;
    const value = { game: this.source.game, name, ...this.typed };
    forms.set(value, this);
    this.set(value);
  }
}

/** @param {Slot} slot */
export function rules(slot) {
  const { draft, section, field, value, set, id } = slot;
  if (!value)
    return html`<div><button @click=${() => set({ ...section.rules, name: "" })}>${field.label}</button></div>`;
  const form = forms.get(value) ?? new StepRules(slot);
  forms.set(value, form);
  form.mark(draft.mistakesIn(section).filter(({ key }) => key === field.key));
  form.isOpen ||= form.isBroken;
  const toggled = (/** @type {Event} */ event) => {
    form.isOpen = /** @type {HTMLDetailsElement} */ (event.target).open;
  };
  return html`
    <div class="stack editor-rules">
      ${presetMenu(form)}
      <div class="field">
        <label for="${id}-name"><b>Name that students see</b></label>
        <input
          id="${id}-name" .value=${live(form.name)} autocomplete="off"
          aria-describedby="${id}-name-problem" aria-invalid=${Boolean(form.problemWith("name"))}
          @input=${(/** @type {Event} */ event) => form.rename(inputOf(event).value)}
        >
        ${problemNote(form, "name")}
      </div>
      <details .open=${form.isOpen} @toggle=${toggled}><summary>Change the options</summary>${optionFields(form)}</details>
      ${field.required ? nothing : html`<div><button @click=${() => set(null)}>Do not split the room</button></div>`}
    </div>`;
}
