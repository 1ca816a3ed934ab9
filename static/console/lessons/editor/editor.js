// The lesson editor: opening, saving and closing it, and the frame round its outline, form and preview.

import { confirmFirst } from "../../../common/dialog.js";
import { focusSoon } from "../../../common/focus.js";
import { counted } from "../../../common/format.js";
import { busyUntil } from "../../../common/gesture.js";
import { html, nothing } from "../../../common/lit.js";
import { fetchCatalogue } from "../../rules/server.js";
import { DETAILS, keptDraft, PlanDraft } from "./draft.js";
import { sectionForm } from "./form.js";
import { outline } from "./outline.js";
import { preview } from "./preview.js";
import { fetchDraft, fetchForms } from "./server.js";

/** @import { App } from "../../../common/app.js" */
/** @import { Editing } from "./server.js" */

/** @type {PlanDraft | Error | "reopening" | null} It outlives a visit to another tab. */
let state = null;

// A draft outlives a reload, but not its tab, and a page cannot tell which is coming.
addEventListener("beforeunload", (event) => {
  if (state instanceof PlanDraft && state.isChanged) event.preventDefault();
});

/**
 * @param {App} app
 * @param {string} [key] The plan to start from, if any.
 */
export async function openEditor(app, key, { copy = false } = {}) {
  const start = key ? fetchDraft(key, copy) : { key: "", version: "", plan: { steps: [] } };
  await app.attempt(async () => {
    state = await busyUntil(draftFrom(app, start));
    app.draw();
    focusSoon(".lesson-editor", "start");
  });
}

/**
 * Null unless a plan is being edited.
 * @param {App} app
 * @param {(key: string) => Promise<void>} onSaved
 */
export function lessonEditor(app, onSaved) {
  if (!state && app.views.console.is_owner) reopen(app);
  if (state === "reopening") return html`<p class="muted">Loading your draft…</p>`;
  if (state instanceof Error) {
    return html`<p class="problem" role="alert">${state.message} <button @click=${() => reopen(app)}>Try again</button></p>`;
  }
  const draft = state;
  if (!draft) return null;
  draft.followTheConnection();
  const { plan, startsAt } = draft;
  const total = `${counted(plan.steps.length, "step")} · ${counted(startsAt[startsAt.length - 1] ?? 0, "minute")}`;
  return html`
    <section class="lesson-editor" aria-label="Lesson editor" tabindex="-1">
      <div class="card editor-bar">
        <div><h2>${plan.title?.trim() || "A new plan"}</h2><p class="muted">${total}</p></div>
        <div class="row">
          <button class="primary" ?disabled=${draft.uploading.size > 0} @click=${() => busyUntil(save(draft, onSaved))}>Save the plan</button>
          <button @click=${() => askToClose(draft)}>Cancel</button>
        </div>
        <p class="problem" role="alert">${draft.failure || nothing}</p>
      </div>
      ${outline(draft)} ${sectionForm(draft)} ${preview(draft)}
    </section>`;
}

/** @type {(app: App, start: Editing | Promise<Editing>) => Promise<PlanDraft>} */
async function draftFrom(app, start) {
  return new PlanDraft(app, ...(await Promise.all([fetchForms(), fetchCatalogue(), start])));
}

/** @param {App} app Goes on with the draft that was open before a reload, if there was one. */
async function reopen(app) {
  const kept = keptDraft();
  if (!kept) return;
  state = "reopening";
  state = await draftFrom(app, kept).catch((error) => error);
  app.draw();
}

/** @type {(draft: PlanDraft, onSaved: (key: string) => Promise<void>) => Promise<void>} */
async function save(draft, onSaved) {
  const key = await draft.save();
  if (key) {
    await onSaved(key);
    close(draft);
    draft.app.say("The plan is saved.", "done");
  } else if (!draft.failure) {
    draft.show(draft.mistakes[0].step ?? DETAILS);
    draft.app.say("The plan is not saved yet. Mend what is marked.", "refused");
    focusSoon(".lesson-editor [aria-invalid=true]", "center");
  }
}

/** @param {PlanDraft} draft */
function askToClose(draft) {
  if (!draft.isChanged) return close(draft);
  const detail = draft.replaces.key
    ? "The plan stays as it was last saved."
    : "This plan has never been saved.";
  const words = { question: "Discard your changes?", detail, yes: "Discard", careful: true };
  confirmFirst(draft.app, words, () => close(draft));
}

/** @param {PlanDraft} draft */
function close(draft) {
  draft.close();
  state = null;
  draft.app.draw();
  focusSoon(".plan[aria-pressed=true]");
}
