// Every stored class: go to it, reopen, debrief, grade, download, put away, delete.

import { confirmFirst, dialog } from "../common/dialog.js";
import { counted } from "../common/format.js";
import { html, nothing, repeatBy } from "../common/lit.js";
import { PROJECTOR_WINDOW } from "../common/projector-window.js";
import { consoleAddress } from "../common/room.js";
import { newCourseButton } from "./course/manage.js";
import { rehearsalButton } from "./rehearsal.js";
import { downloads } from "./results.js";
import { openAlongside, switchClass, whoIsHere } from "./switch-class.js";

/** @import { App } from "../common/app.js" */
/** @import { StoredClass } from "./views.js" */

/** @param {App} app The way from one class to another. With one class, there is none to show. */
export function openClassesStrip(app) {
  const { classes, open_classes } = app.views.console;
  const own = app.views.class.code;
  const codes = [...new Set([...open_classes, own])];
  const link = (/** @type {string} */ code) => html`
    <a class="button" href=${consoleOf(app, code)} aria-current=${code === own ? "page" : "false"}>
      ${classes.find((each) => each.code === code)?.title || "Class"} · ${code}
    </a>`;
  const naming = app.views.class.settings.title ? nothing : html`<a href="#settings">Name this one</a>`;
  return codes.length > 1
    ? html`<div class="row"><nav class="row open-classes" aria-label="Open classes">${codes.map(link)}</nav>${naming}</div>`
    : nothing;
}

/** @type {(app: App, code: string) => string} */
const consoleOf = (app, code) => consoleAddress(code, code === app.views.console.open_classes[0]);

/** @param {App} app */
export function pastClasses(app) {
  const { course, courses, is_owner } = app.views.console;
  const outside = html`<button @click=${() => switchClass(app, { type: "new_class" })}>Start one outside the course</button>`;
  return html`
    <section class="stack">
      <div class="spread wrapping">
        <h2>All classes</h2>
        <div class="row">
          <button @click=${() => switchClass(app, { type: "new_class", course })}>Start a new class</button>
          ${course && is_owner ? outside : nothing}
          <button @click=${() => openAlongside(app, { type: "new_class", course })}>Run a second class</button>
          ${rehearsalButton(app)} ${courses.length ? nothing : newCourseButton(app, "Make a course")}
        </div>
      </div>
      ${repeatBy(app.views.console.classes, "code", (stored) => classCard(app, stored))}
    </section>`;
}

/**
 * @param {App} app
 * @param {StoredClass} stored
 */
function classCard(app, { code, title, opened_at, rehearsal, ended, students, hands }) {
  const name = title || `Class ${code}`;
  const { open_classes, courses, is_owner } = app.views.console;
  const course = courses.find((each) => each.classes.includes(code));
  const [isOwn, isOpen] = [code === app.views.class.code, open_classes.includes(code)];
  const day = new Date(opened_at * 1000).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const tags = [isOpen && !ended && "open now", rehearsal && "rehearsal", ended && "ended"].filter(Boolean);
  const askDelete = () => {
    if (!app.views.console.classes.some((each) => each.code === code)) return "It has been deleted already.";
    const here = isOwn ? whoIsHere(app.views) : isOpen && !ended ? "It is open alongside this one." : "";
    return {
      question: `Delete ${name}${here ? ", which is in use" : ""}?`,
      detail: `${here} Its players, hands and results are erased for good.${course ? ` The grades and the season in ${course.title} will change.` : ""} Download anything that you need first.`,
      yes: "Delete for good",
      careful: true,
    };
  };
  const askPutAway = {
    question: `Put ${name} away?`,
    detail: "Any hand is paused, and phones can no longer get in. It is kept, and you can reopen it.",
    yes: "Put it away",
  };
  const putAway = () =>
    confirmFirst(app, askPutAway, async () => {
      // This console would be left with no class to show.
      if ((await app.send({ type: "put_away", code })).ok && isOwn) location.assign("/console#past");
    });
  const files = () => html`${downloads(app, code)}<p role="status">${app.notice?.text}</p>`;
  const results = html`
    <a class="button" href="/debrief/${code}" target=${isOwn ? PROJECTOR_WINDOW : `pit-projector${code}`}>Debrief</a>
    ${isOwn || isOpen || course ? nothing : html`<a class="button" href="${consoleOf(app, code)}#roster">Grades</a>`}
    <button @click=${() => app.show(() => dialog(app, `Download ${name}`, files()))}>Download</button>`;
  return html`
    <section class="card spread wrapping" aria-label=${name}>
      <div>
        <h3>${name} ${tags.map((tag) => html`<span class="tag">${tag}</span> `)}</h3>
        <p class="muted">${course ? html`<bdi>${course.title}</bdi> · ` : nothing}${day} · ${title ? `${code} · ` : ""}${counted(students, "player")} · ${counted(hands, "hand")}</p>
      </div>
      <div class="row">
        ${isOpen ? nothing : html`<button @click=${() => switchClass(app, { type: "open_class", code })}>Reopen</button>`}
        ${isOpen && !isOwn ? html`<a class="button" href=${consoleOf(app, code)}>Go to it</a>` : nothing}
        ${isOpen && open_classes.length > 1 ? html`<button @click=${putAway}>Put away</button>` : nothing}
        ${hands ? results : nothing}
        ${is_owner ? html`<button @click=${() => confirmFirst(app, askDelete, () => app.send({ type: "delete_class", code }, { done: "The class is erased.", slow: true }))}>Delete</button>` : nothing}
      </div>
    </section>`;
}
