// The Course tab: a term's classes, its roster and grades, and who may help.

import { html, nothing } from "../../common/lit.js";
import { PROJECTOR_WINDOW } from "../../common/projector-window.js";
import { downloadList } from "../downloads.js";
import { downloadCard } from "../roster/download.js";
import { fileCard } from "../roster/file.js";
import { follow, tab } from "../roster/report.js";
import { ruleCard } from "../roster/rule.js";
import { inputOf } from "../setting.js";
import { switchClass } from "../switch-class.js";
import { assistantsCard } from "./assistants.js";
import { classesCard } from "./classes.js";
import { gradesCard } from "./grades.js";
import { eraseCard, newCourseButton, renameButton } from "./manage.js";

/** @import { App } from "../../common/app.js" */
/** @import { StoredCourse } from "../views.js" */
/** @import { CourseReport } from "./report.js" */

const DOWNLOADS = {
  html: ["Report", "Its classes pooled, and its sections side by side"],
  xlsx: ["Excel workbook", "People, attendance, and every class's rows"],
  csv: ["Trades as CSV", "Each with its class, its date and lasting pseudonyms"],
  json: ["Classes as JSON", "Every hand in full"],
};

/** The course that was picked, which need not be that of the console's class. */
let picked = "";
addEventListener("hashchange", () => {
  picked = "";
});

/** @param {App} app */
export function courseTab(app) {
  const { courses, course: own, is_owner } = app.views.console;
  const course = courses.find(({ code }) => code === (picked || own)) ?? courses[0];
  follow(app, course.code, `/console/courses/${course.code}`);
  const report = /** @type {CourseReport | null} */ (tab.report);
  const cards = (/** @type {CourseReport} */ report) => html`
    ${gradesCard(app, report)}
    <div class="roster columns">
      <div class="stack">
        ${classesCard(app, course, report)} ${fileCard(app, report)}
        <section class="card stack" aria-label="Download"><h2>The whole course</h2>${downloadList(app, tab.url, DOWNLOADS)}</section>
        ${is_owner ? html`${assistantsCard(app, course)} ${eraseCard(app, course)}` : nothing}
      </div>
      <div class="stack">${downloadCard(app, report)} ${ruleCard(app, report)}</div>
    </div>`;
  return html`
    ${heading(app, course)}
    <p class="problem" role="alert">${tab.problem || nothing}</p>
    ${report ? cards(report) : html`<p class="muted" role="status">Counting who took part…</p>`}`;
}

/** @type {(app: App, course: StoredCourse) => unknown} */
function heading(app, course) {
  const { courses, is_owner } = app.views.console;
  const pick = (/** @type {string} */ code) => {
    picked = code;
    app.draw();
  };
  const next = { type: "new_class", course: course.code };
  const others = html`
    <select aria-label="Course" @change=${(/** @type {Event} */ event) => pick(inputOf(event).value)}>
      ${courses.map(({ code, title }) => html`<option value=${code} .selected=${code === course.code}>${title}</option>`)}
    </select>`;
  return html`
    <div class="spread wrapping course-heading">
      <div class="row">
        <h2 class=${courses.length > 1 ? "unseen" : ""}><bdi>${course.title}</bdi></h2>
        ${courses.length > 1 ? others : nothing} ${renameButton(app, course)}
      </div>
      <div class="row">
        <button @click=${() => switchClass(app, next)}>Start its next class</button>
        <button @click=${() => switchClass(app, { ...next, make_up: true })}>Set a make-up</button>
        <a class="button" href="/course/${course.code}/season?from=${app.views.class.code}" target=${PROJECTOR_WINDOW}>Show the season</a>
        ${is_owner ? newCourseButton(app, "New course", pick) : nothing}
      </div>
    </div>`;
}
