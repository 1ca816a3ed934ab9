// A rules form: the presets to start from, and a field for each option that the server describes.

import { html, live, nothing, repeat, repeatBy } from "../../common/lit.js";
import { inputOf } from "../setting.js";
import { asTyped } from "./form.js";

/** @import { RulesForm } from "./form.js" */
/** @import { Field, NamedRules } from "./server.js" */

/** @param {RulesForm} form */
export function presetMenu(form) {
  const { catalogue, listed, source, id } = form;
  const { games, presets, saved } = catalogue;
  const pick = (/** @type {Event} */ event) =>
    form.load([...presets, ...saved].find(({ name }) => name === inputOf(event).value) ?? source);
  /** @type {(label: string, members: NamedRules[]) => unknown} */
  const group = (label, members) => html`
    <optgroup label=${label}>
      ${repeatBy(members, "name", (each) => html`<option value=${each.name} .selected=${live(each === listed)}>${each.name}</option>`)}
    </optgroup>`;
  return html`
    <div class="field">
      <label for="${id}-source"><b>Start from</b></label>
      <select id="${id}-source" @change=${pick}>
        <option disabled ?hidden=${Boolean(listed)} .selected=${live(!listed)}>
          ${listed ? nothing : source.name}${form.edited ? ", changed" : ""}
        </option>
        ${saved.length ? group("Saved by you", saved) : nothing}
        ${games.map(({ game, title }) =>
          group(
            title,
            presets.filter((each) => each.game === game),
          ),
        )}
      </select>
      <p class="muted">${source.description}</p>
    </div>`;
}

/** @param {RulesForm} form */
export function optionFields(form) {
  // Fields of one shape sit together, so that their rows line up.
  const rank = (/** @type {Field} */ each) => (isList(each) ? 0 : each.control === "switch" ? 2 : 1);
  const matters = (/** @type {Field} */ { key, needs }) =>
    form.problemWith(key) || Object.keys(needs).every((other) => form.typed[other] === asTyped(needs[other]));
  const fields = form.fields.filter(matters).sort((one, other) => rank(one) - rank(other));
  const group = (/** @type {boolean} */ common) => html`
    <div class="rule-fields">
      ${repeat(
        fields.filter((each) => each.common === common),
        ({ key }) => `${form.source.game} ${key}`,
        (each) => field(form, each),
      )}
    </div>`;
  const toggled = (/** @type {Event} */ event) => {
    form.showsAll = /** @type {HTMLDetailsElement} */ (event.target).open;
    form.app.draw();
  };
  return html`
    <section class="card stack rule-options" aria-labelledby="${form.id}-options">
      <h2 id="${form.id}-options">Options</h2>
      ${group(true)}
      <details .open=${form.showsAll} @toggle=${toggled}>
        <summary>More options</summary>
        ${group(false)}
      </details>
    </section>`;
}

/**
 * @param {RulesForm} form
 * @param {string} key
 */
export function problemNote(form, key) {
  return html`<p class="problem" id="${form.id}-${key}-problem" aria-live="polite">${form.problemWith(key) || nothing}</p>`;
}

/** @type {(form: RulesForm, field: Field) => unknown} */
function field(form, field) {
  const { key, label, help, standard } = field;
  const input = CONTROLS[field.control](form, field);
  const shown = typeof standard === "boolean" ? (standard ? "on" : "off") : asTyped(standard);
  return html`
    <div class="field ${isList(field) ? "wide" : ""}">
      ${
        field.control === "switch"
          ? html`<label class="check">${input}<b>${label}</b></label>`
          : html`<label for="${form.id}-${key}"><b>${label}</b></label>${input}`
      }
      ${problemNote(form, key)}
      <p class="muted" id="${form.id}-${key}-help">
        ${help} ${form.differs(field) ? html`<span class="tag">Standard: ${spaced(shown)}</span>` : nothing}
      </p>
    </div>`;
}

/** @type {Record<Field["control"], (form: RulesForm, field: Field) => unknown>} */
const CONTROLS = { switch: checkbox, menu, number: textBox, text: textBox };

/** @type {(form: RulesForm, field: Field) => unknown} */
function checkbox(form, { key }) {
  return html`
    <input
      type="checkbox" id="${form.id}-${key}" .checked=${form.typed[key] === "true"}
      aria-describedby=${notesOf(form, key)} aria-invalid=${Boolean(form.problemWith(key))}
      @change=${(/** @type {Event} */ event) => form.edit(key, String(inputOf(event).checked))}
    >`;
}

/** @type {(form: RulesForm, field: Field) => unknown} */
function menu(form, { key, words }) {
  return html`
    <select
      id="${form.id}-${key}" aria-describedby=${notesOf(form, key)} aria-invalid=${Boolean(form.problemWith(key))}
      @change=${(/** @type {Event} */ event) => form.edit(key, inputOf(event).value)}
    >
      ${words.map((word) => html`<option value=${word} .selected=${word === form.typed[key]}>${spaced(word)}</option>`)}
    </select>`;
}

/** @type {(form: RulesForm, field: Field) => unknown} */
function textBox(form, { key, words, control }) {
  return html`
    <input
      id="${form.id}-${key}" .value=${form.typed[key]} list=${words.length ? `${form.id}-${key}-words` : nothing}
      inputmode=${control === "number" ? "numeric" : "text"} autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-describedby=${notesOf(form, key)} aria-invalid=${Boolean(form.problemWith(key))}
      @input=${(/** @type {Event} */ event) => form.edit(key, inputOf(event).value)}
    >
    <datalist id="${form.id}-${key}-words">${words.map((word) => html`<option value=${word}></option>`)}</datalist>`;
}

const isList = (/** @type {Field} */ field) => Array.isArray(field.standard);
/** @type {(form: RulesForm, key: string) => string} */
const notesOf = ({ id }, key) => `${id}-${key}-problem ${id}-${key}-help`;
const spaced = (/** @type {string} */ word) => word.replace(/_/g, " ");
