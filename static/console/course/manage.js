// Making a course, renaming it and erasing it.

import { confirmFirst, dialog, problemLine, submitting } from "../../common/dialog.js";
import { html, nothing } from "../../common/lit.js";
import { classCount } from "../../course/words.js";

/** @import { App } from "../../common/app.js" */
/** @import { StoredCourse } from "../views.js" */

/** @param {string} value */
const titleField = (value) => html`
  <label class="field">Its name <input name="title" value=${value} maxlength="60" required data-focus placeholder="Such as FIN 301, Spring"></label>`;

/**
 * @param {App} app
 * @param {string} label
 * @param {(code: string) => void} [onMade]
 */
export function newCourseButton(app, label, onMade = () => {}) {
  const mayAdd = () => !app.views.console.course && !app.views.class.rehearsal;
  const make = submitting(async ({ title, add }) => {
    const { code } = app.views.class;
    const answer = await app.send({ type: "new_course", title });
    if (!answer.ok) return;
    const course = String(answer.code);
    app.show(null);
    if (add) await app.send({ type: "add_to_course", course, code });
    location.assign("#course");
    onMade(course);
  });
  const form = () => html`
    <form class="stack" @submit=${make}>
      <p>A course gives its classes one roster, one grade and a season. Students keep their names and their results.</p>
      ${titleField("")}
      ${mayAdd() ? html`<label class="check"><input type="checkbox" name="add" checked> Put this class into it</label>` : nothing}
      ${problemLine(app)}
      <button class="primary">Make the course</button>
    </form>`;
  return html`<button @click=${() => app.show(() => dialog(app, "A new course", form()))}>${label}</button>`;
}

/** @type {(app: App, course: StoredCourse) => unknown} */
export function renameButton(app, { code, title }) {
  const rename = submitting(async (fields) => {
    if ((await app.send({ type: "rename_course", course: code, ...fields })).ok) app.show(null);
  });
  const form = () =>
    html`<form class="stack" @submit=${rename}>${titleField(title)} ${problemLine(app)} <button class="primary">Save</button></form>`;
  return html`<button class="quiet" @click=${() => app.show(() => dialog(app, "Rename the course", form()))}>Rename</button>`;
}

/** @type {(app: App, course: StoredCourse) => unknown} */
export function eraseCard(app, { code }) {
  const words = () => {
    const { courses, open_classes } = app.views.console;
    const course = courses.find((each) => each.code === code);
    if (!course) return "It has been erased already.";
    const { length } = course.classes;
    const open = course.classes.some((each) => open_classes.includes(each)) ? " One is open now." : "";
    return {
      question: `Erase ${course.title}?`,
      detail:
        `Its roster, its grades and its ${classCount(length)} are erased for good, with every ` +
        `student's results.${open} Download anything that you need first.`,
      yes: "Erase for good",
      careful: true,
    };
  };
  const erase = () =>
    app.send({ type: "delete_course", course: code }, { done: "The course is erased.", slow: true });
  return html`
    <section class="card spread wrapping" aria-label="Erase">
      <p class="muted">When the term is over, you can erase all that Pit holds about these students.</p>
      <button @click=${() => confirmFirst(app, words, erase)}>Erase the course…</button>
    </section>`;
}
