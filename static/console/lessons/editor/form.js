// The form of the step that is shown, or of the plan itself: a field for each that the server describes.

import { focusSoon } from "../../../common/focus.js";
import { html, live, nothing, repeat, repeatBy } from "../../../common/lit.js";
import { inputOf } from "../../setting.js";
import { CONTROLS } from "./controls.js";
import { DETAILS } from "./draft.js";

/** @import { PlanDraft } from "./draft.js" */
/** @import { Field, Section } from "./server.js" */

/**
 * @typedef {object} Slot A field of one section, as its control needs it.
 * @property {PlanDraft} draft
 * @property {Section} section
 * @property {Field} field
 * @property {any} value
 * @property {(value: unknown) => void} set
 * @property {string} id
 * @property {string} notes The ids of its mistake and its help.
 * @property {boolean} isWrong
 */

/** These have several controls, and so a legend in the place of a label. */
const GROUPS = ["lines", "choices", "ticks", "picture", "rules"];

/** @param {PlanDraft} draft */
export function sectionForm(draft) {
  const { section } = draft;
  const isStep = draft.index !== DETAILS;
  const fields = (isStep ? draft.kindOf(section).fields : draft.forms.plan).filter(
    ({ only_with }) => !only_with || section[only_with],
  );
  const contents = () => repeatBy(fields, "key", (each) => field(draft, section, each));
  // Each step gets controls of its own, so that the browser's undo never brings back another step's words.
  return html`
    <section class="card stack editor-form" aria-labelledby="editor-heading">
      <h2 id="editor-heading" tabindex="-1">${isStep ? `Step ${draft.index + 1}` : "About this plan"}</h2>
      ${isStep ? stepButtons(draft) : nothing}
      ${repeat([section], (each) => each, contents)}
    </section>`;
}

/** @param {PlanDraft} draft */
function stepButtons(draft) {
  const { index, section, plan } = draft;
  const copy = () => {
    draft.add(JSON.parse(JSON.stringify(section)));
    draft.app.say(`Step ${index + 2} is a copy of step ${index + 1}.`, "done");
    focusSoon("#lesson-title");
  };
  return html`
    <div class="row">
      <button ?disabled=${index === 0} @click=${() => draft.moveTo(index - 1)}>Move up</button>
      <button ?disabled=${index === plan.steps.length - 1} @click=${() => draft.moveTo(index + 1)}>Move down</button>
      <select aria-label="Place" @change=${(/** @type {Event} */ event) => draft.moveTo(Number(inputOf(event).value))}>
        ${plan.steps.map((_, place) => html`<option value=${place} .selected=${live(place === index)}>${place + 1}</option>`)}
      </select>
      <button @click=${copy}>Copy</button>
      <button @click=${() => draft.remove()}>Delete</button>
    </div>`;
}

/** @type {(draft: PlanDraft, section: Section, field: Field) => unknown} */
function field(draft, section, field) {
  const { key, label, control } = field;
  const id = `lesson-${key}`;
  const problem = problemWith(draft, section, field);
  const input = CONTROLS[control]({
    draft,
    section,
    field,
    id,
    value: section[key],
    set: (value) => draft.set(section, key, value),
    notes: `${id}-problem ${id}-help`,
    isWrong: Boolean(problem),
  });
  const notes = html`
    <p class="problem" id="${id}-problem" aria-live="polite">${problem || nothing}</p>
    <p class="muted" id="${id}-help">${helpFor(field)}</p>`;
  const isShort = draft.index !== DETAILS && (control === "number" || key === "kind");
  return GROUPS.includes(control)
    ? html`<fieldset class="field"><legend><b>${label}</b></legend>${input}${notes}</fieldset>`
    : html`<div class="field ${isShort ? "short" : ""}"><label for=${id}><b>${label}</b></label>${input}${notes}</div>`;
}

/** @type {(draft: PlanDraft, section: Section, field: Field) => string} One in a rule is shown by that rule. */
function problemWith(draft, section, { key, control, beside }) {
  const own = draft
    .mistakesIn(section)
    .filter((each) => (each.key === key || each.key in beside) && !each.option);
  const refusal = control === "picture" && draft.refusedPictures.get(section);
  return refusal || own.map(({ message }) => message).join(" ");
}

/** @param {Field} field */
function helpFor({ help, control, most, longest }) {
  if (control === "choices") return `${help} Tick the right one, if there is one.`;
  if (control !== "markdown") return help;
  const room = most ? ` Up to ${most} lines and ${longest} characters fit.` : "";
  return `${help}${room} Write **bold**, and start a line with - for a bullet.`;
}
