// Making a course, renaming it and erasing it.

import { confirmFirst, formDialog } from "../../common/dialog.js";
import { counted } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";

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
  return html`<button @click=${() => app.show(() => newCourseDialog(app, onMade))}>${label}</button>`;
}

/** @type {(app: App, onMade: (code: string) => void) => unknown} */
function newCourseDialog(app, onMade) {
  const { code, rehearsal } = app.views.class;
  const fields = html`
    <p>A course gives its classes one roster, one grade and a season. Students keep their names and their results.</p>
    ${titleField("")}
    ${app.views.console.course || rehearsal ? nothing : html`<label class="check"><input type="checkbox" name="add" checked> Put this class into it</label>`}`;
  return formDialog(
    app,
    { title: "A new course", fields, submit: "Make the course" },
    async ({ title, add }) => {
      const { ok, code: course = "" } = await app.submit({ type: "new_course", title });
      if (!ok) return;
      if (add) await app.send({ type: "add_to_course", course, code });
      location.assign("#course");
      onMade(course);
    },
  );
}

/** @type {(app: App, course: StoredCourse) => unknown} */
export function renameButton(app, { code, title }) {
  const rename = () =>
    formDialog(app, { title: "Rename the course", fields: titleField(title), submit: "Save" }, (typed) =>
      app.submit({ type: "rename_course", course: code, ...typed }),
    );
  return html`<button class="quiet" @click=${() => app.show(rename)}>Rename</button>`;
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
        `Its roster, its grades and its ${counted(length, "class", "classes")} are erased for good, with every ` +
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
