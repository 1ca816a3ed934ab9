// The plans to choose from, and a preview of one.

import { confirmFirst } from "../../common/dialog.js";
import { counted } from "../../common/format.js";
import { html, nothing, repeatBy } from "../../common/lit.js";
import { markdown, picture } from "../../common/markdown.js";
import { isInHand } from "../../common/room.js";
import { fileButton, showRefusal } from "../uploads.js";
import { lessonEditor, openEditor } from "./editor/editor.js";
import { runningLesson } from "./running.js";
import { addressOf, fetchLibrary, uploadPlan } from "./server.js";

/** @import { App } from "../../common/app.js" */
/** @import { Plan, Library, Step } from "./server.js" */

/** @type {Library | Error | "loading" | null} */
let state = null;
let chosen = "";

/** @param {App} app */
function library(app) {
  if (!state) {
    state = "loading";
    load(app);
  }
  if (state === "loading") return html`<p class="muted">Loading the lesson plans…</p>`;
  if (state instanceof Error) {
    return html`<p class="problem" role="alert">${state.message} <button @click=${() => load(app)}>Try again</button></p>`;
  }
  const { plans, max_upload_bytes } = state;
  const shown = plans.find(({ key }) => key === chosen) ?? plans[0];
  return html`
    ${repeatBy(app.views.notes.stopped ?? [], "run", (lesson) => resumeOffer(app, lesson))}
    <div class="library columns">
      <section class="stack" aria-label="Lesson plans">
        ${repeatBy(plans, "key", (plan) => planButton(plan, plan === shown))}
        ${
          app.views.console.is_owner
            ? html`<button @click=${() => openEditor(app)}>Write a new plan</button>
              ${fileButton("Upload your own…", (file) => upload(app, file, max_upload_bytes))}`
            : nothing
        }
        <a class="button" href=${addressOf("handout")} target="_blank">Handout of the rules in force</a>
      </section>
      ${preview(app, shown)}
    </div>`;
}

/** @type {(app: App, stopped: NonNullable<App["views"]["notes"]["stopped"]>[number]) => unknown} */
function resumeOffer(app, { run, lesson, step, title }) {
  const resume = () => app.send({ type: "resume_lesson", lesson: run });
  return html`
    <section class="card spread wrapping" aria-label="Stopped: ${lesson}">
      <p><b>${lesson}</b> stopped at step ${step + 1}, ${title}</p>
      <button ?disabled=${isInHand(app.views)} @click=${resume}>Resume the lesson</button>
    </section>`;
}

/** @param {App} app */
async function load(app) {
  state = await fetchLibrary().catch((error) => error);
  app.draw();
}

/** @type {(app: App, key: string) => Promise<void>} */
function showPlan(app, key) {
  chosen = key;
  return load(app);
}

/** @type {(app: App, file: File, limit: number, replace?: boolean) => Promise<void>} */
async function upload(app, file, limit, replace = false) {
  try {
    const { key, replaced, taken } = await uploadPlan(file, limit, replace);
    if (taken) {
      const detail = `${file.name} has the same title. To keep both, change the title in the file.`;
      const words = { question: `Replace your plan ${taken}?`, detail, yes: "Replace", careful: true };
      return confirmFirst(app, words, () => upload(app, file, limit, true));
    }
    await showPlan(app, key);
    app.say(
      `${file.name} ${replaced ? "has replaced your plan of the same title" : "is on the list"}.`,
      "done",
    );
  } catch (error) {
    showRefusal(app, error);
  }
}

/** @type {(plan: Plan, shown: boolean) => unknown} */
function planButton({ key, own, title, minutes, level }, shown) {
  const choose = () => {
    chosen = key;
    // On a phone the preview is below the list.
    const preview = document.getElementById("plan-preview");
    if (preview && preview.getBoundingClientRect().top > innerHeight / 2) preview.scrollIntoView();
  };
  return html`
    <button class="plan" aria-pressed=${shown} @click=${choose}>
      ${title}<small class="muted">${[counted(minutes, "minute"), level, own && "your own"].filter(Boolean).join(" · ")}</small>
    </button>`;
}

/** @type {(app: App, plan: Plan) => unknown} */
function preview(app, plan) {
  const { key } = plan;
  const ended = app.views.class.phase === "ended";
  const notNow = ended
    ? "Start a new class first."
    : isInHand(app.views)
      ? "It can start after the bell."
      : "";
  /** @type {(title: string, text: string) => unknown} */
  const section = (title, text) => (text ? html`<h3>${title}</h3>${markdown(text)}` : nothing);
  return html`
    <section id="plan-preview" class="card stack" aria-label="Preview">
      <h2>${plan.title}</h2>
      <p>${plan.summary}</p>
      <div class="row">
        <button class="primary" ?disabled=${Boolean(notNow)} @click=${() => app.send({ type: "start_lesson", plan: key })}>Start this lesson</button>
        <a class="button" href=${addressOf("guide", key)} target="_blank">Teacher's guide</a>
        <a class="button" href=${addressOf("handout", key)} target="_blank">Student handout</a>
        <a class="button" href=${addressOf("file", key)} download>Download</a>
        ${app.views.console.is_owner ? ownerButtons(app, plan) : nothing}
      </div>
      ${notNow ? html`<p class="muted">${notNow}</p>` : nothing}
      ${
        plan.goals.length
          ? html`<h3>Students will be able to</h3>
            <div class="markdown"><ul>${plan.goals.map((goal) => html`<li>${goal}</li>`)}</ul></div>`
          : nothing
      }
      <h3>Steps, by the minute that they start</h3>
      <div>${plan.steps.map(stepPreview)}</div>
      ${section("Before the class", plan.preparation)} ${section("Homework", plan.homework)}
    </section>`;
}

/** @type {(app: App, plan: Plan) => unknown} */
function ownerButtons(app, { key, own, title }) {
  const copy = html`<button @click=${() => openEditor(app, key, { copy: true })}>Edit a copy</button>`;
  if (!own) return copy;
  const detail = "Classes that have used it keep their own copy.";
  const askToDelete = () =>
    confirmFirst(app, { question: `Delete ${title}?`, detail, yes: "Delete" }, () =>
      app.send({ type: "delete_plan", plan: key }, { done: "Deleted." }).then(() => load(app)),
    );
  return html`
    <button @click=${() => openEditor(app, key)}>Edit</button>${copy}
    <button class="quiet" @click=${askToDelete}>Delete…</button>`;
}

/** @param {Step} step */
function stepPreview({ starts_at, label, title, plays, text, picture: shown, choices, answer, notes }) {
  const choice = (/** @type {string} */ each) => html`<li>${each}${each === answer ? " (right)" : ""}</li>`;
  return html`
    <details class="step">
      <summary><span class="muted figure">${starts_at}</span><span>${title}</span><span class="tag">${label}</span></summary>
      <div class="stack">
        ${plays ? html`<p class="muted">${plays}</p>` : nothing}
        ${text || shown || choices.length ? html`<div class="shown stack">${markdown(text)}${shown ? picture(shown) : nothing}<ul>${choices.map(choice)}</ul></div>` : nothing}
        ${markdown(notes)}
      </div>
    </details>`;
}

/** @param {import("../../common/app.js").App} app */
export function lessonsTab(app) {
  if (app.views.lesson.lesson && app.views.notes.outline) return runningLesson(app);
  return lessonEditor(app, (key) => showPlan(app, key)) ?? library(app);
}
