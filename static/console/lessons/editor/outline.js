// The draft's steps in order, and adding one.

import { dialog } from "../../../common/dialog.js";
import { focusSoon } from "../../../common/focus.js";
import { guard, html, nothing, repeat } from "../../../common/lit.js";
import { DETAILS } from "./draft.js";

/** @import { PlanDraft } from "./draft.js" */
/** @import { Section } from "./server.js" */

const NEW_STEP_MINUTES = 2;

/** @param {PlanDraft} draft */
export function outline(draft) {
  const { plan, startsAt } = draft;
  const problem = draft.mistakesIn(plan).find(({ key }) => key === "steps")?.message;
  /** @type {(step: Section, index: number) => unknown} */
  const stepRow = (step, index) => {
    const minutes = index + 1 < startsAt.length ? ` · ${startsAt[index]}–${startsAt[index + 1]} min` : "";
    return html`<li>${row(draft, index, `${index + 1}. ${titleOf(step)}`, draft.kindOf(step).label + minutes)}</li>`;
  };
  return html`
    <nav class="card editor-outline" aria-label="Steps">
      ${row(draft, DETAILS, "About this plan", "Title, goals and homework")}
      <ol class="plain-list">${repeat(plan.steps, (step) => step, stepRow)}</ol>
      ${guard([draft.section, draft.index], scrollToCurrent)} ${undoOffer(draft)}
      <p class="problem" id="steps-problem" aria-live="polite">${problem ?? nothing}</p>
      <button aria-describedby="steps-problem" @click=${() => askForKind(draft)}>Add a step…</button>
    </nav>`;
}

/** Only the list is scrolled. `scrollIntoView` would move the page as well. */
function scrollToCurrent() {
  queueMicrotask(() => {
    const row = document.querySelector(".editor-outline ol [aria-current=step]");
    const list = row?.closest("ol");
    if (!row || !list) return;
    const [inner, outer] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
    list.scrollTop += Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0);
  });
  return nothing;
}

/** @param {Section} step */
function titleOf(step) {
  return step.title?.trim() || "No title yet";
}

/** @type {(draft: PlanDraft, index: number, title: string, detail: string) => unknown} */
function row(draft, index, title, detail) {
  const isWrong = draft.mistakesIn(draft.plan.steps[index] ?? draft.plan).some(({ key }) => key !== "steps");
  const show = () => {
    draft.show(index);
    focusSoon("#editor-heading", "start");
  };
  return html`
    <button class="plan" aria-current=${index === draft.index ? "step" : "false"} @click=${show}>
      ${title}
      <small class="muted">${detail} ${isWrong ? html`<span class="tag warning">To mend</span>` : nothing}</small>
    </button>`;
}

/** @param {PlanDraft} draft */
function undoOffer(draft) {
  const last = draft.deleted[draft.deleted.length - 1];
  const undo = () => {
    draft.restore();
    focusSoon("#editor-heading");
  };
  return html`
    <div class="editor-undo" role="status">${
      last ? html`<span>Deleted: ${titleOf(last.step)}</span><button @click=${undo}>Undo</button>` : nothing
    }</div>`;
}

/** @param {PlanDraft} draft */
function askForKind(draft) {
  const { app, forms } = draft;
  const add = (/** @type {string} */ kind) => {
    app.show(null);
    draft.add({ kind, minutes: NEW_STEP_MINUTES });
    focusSoon("#lesson-title");
  };
  const buttons = forms.kinds.map(
    ({ kind, label, shows }) =>
      html`<button class="plan" @click=${() => add(kind)}>${label}<small class="muted">${shows}</small></button>`,
  );
  app.show(() => dialog(app, "Add a step", html`<div class="editor-kinds">${buttons}</div>`));
}
