// The form: a field for each option that the server describes.

import { html, nothing, repeat } from "../../common/lit.js";
import { inputOf } from "../setting.js";
import { asTyped } from "./draft.js";

/** @import { Draft } from "./draft.js" */
/** @import { Field } from "./server.js" */

/** @param {Draft} draft */
export function optionFields(draft) {
  // Fields of one shape sit together, so that their rows line up.
  const rank = (/** @type {Field} */ each) => (isList(each) ? 0 : each.control === "switch" ? 2 : 1);
  const matters = (/** @type {Field} */ { key, needs }) =>
    draft.problemWith(key) ||
    Object.keys(needs).every((other) => draft.typed[other] === asTyped(needs[other]));
  const fields = draft.fields.filter(matters).sort((one, other) => rank(one) - rank(other));
  const group = (/** @type {boolean} */ common) => html`
    <div class="rule-fields">
      ${repeat(
        fields.filter((each) => each.common === common),
        ({ key }) => `${draft.source.game} ${key}`,
        (each) => field(draft, each),
      )}
    </div>`;
  const toggled = (/** @type {Event} */ event) => {
    draft.showsAll = /** @type {HTMLDetailsElement} */ (event.target).open;
    draft.app.draw();
  };
  return html`
    <section class="card stack rule-options" aria-labelledby="rule-options">
      <h2 id="rule-options">Options</h2>
      ${group(true)}
      <details .open=${draft.showsAll} @toggle=${toggled}>
        <summary>More options</summary>
        ${group(false)}
      </details>
    </section>`;
}

/**
 * @param {Draft} draft
 * @param {string} key
 */
export function problemNote(draft, key) {
  return html`<p class="problem" id="rule-${key}-problem" aria-live="polite">${draft.problemWith(key) || nothing}</p>`;
}

/** @type {(draft: Draft, field: Field) => unknown} */
function field(draft, field) {
  const { key, label, help, standard } = field;
  const input = CONTROLS[field.control](draft, field);
  const shown = typeof standard === "boolean" ? (standard ? "on" : "off") : asTyped(standard);
  return html`
    <div class="field ${isList(field) ? "wide" : ""}">
      ${
        field.control === "switch"
          ? html`<label class="check">${input}<b>${label}</b></label>`
          : html`<label for="rule-${key}"><b>${label}</b></label>${input}`
      }
      ${problemNote(draft, key)}
      <p class="muted" id="rule-${key}-help">
        ${help} ${draft.differs(field) ? html`<span class="tag">Standard: ${spaced(shown)}</span>` : nothing}
      </p>
    </div>`;
}

/** @type {Record<Field["control"], (draft: Draft, field: Field) => unknown>} */
const CONTROLS = { switch: checkbox, menu, number: textBox, text: textBox };

/** @type {(draft: Draft, field: Field) => unknown} */
function checkbox(draft, { key }) {
  return html`
    <input
      type="checkbox" id="rule-${key}" .checked=${draft.typed[key] === "true"}
      aria-describedby=${notesOf(key)} aria-invalid=${Boolean(draft.problemWith(key))}
      @change=${(/** @type {Event} */ event) => draft.edit(key, String(inputOf(event).checked))}
    >`;
}

/** @type {(draft: Draft, field: Field) => unknown} */
function menu(draft, { key, words }) {
  return html`
    <select
      id="rule-${key}" aria-describedby=${notesOf(key)} aria-invalid=${Boolean(draft.problemWith(key))}
      @change=${(/** @type {Event} */ event) => draft.edit(key, inputOf(event).value)}
    >
      ${words.map((word) => html`<option value=${word} .selected=${word === draft.typed[key]}>${spaced(word)}</option>`)}
    </select>`;
}

/** @type {(draft: Draft, field: Field) => unknown} */
function textBox(draft, { key, words, control }) {
  return html`
    <input
      id="rule-${key}" .value=${draft.typed[key]} list=${words.length ? `rule-${key}-words` : nothing}
      inputmode=${control === "number" ? "numeric" : "text"} autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-describedby=${notesOf(key)} aria-invalid=${Boolean(draft.problemWith(key))}
      @input=${(/** @type {Event} */ event) => draft.edit(key, inputOf(event).value)}
    >
    <datalist id="rule-${key}-words">${words.map((word) => html`<option value=${word}></option>`)}</datalist>`;
}

const isList = (/** @type {Field} */ field) => Array.isArray(field.standard);
const notesOf = (/** @type {string} */ key) => `rule-${key}-problem rule-${key}-help`;
const spaced = (/** @type {string} */ word) => word.replace(/_/g, " ");
