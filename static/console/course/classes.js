// A course's classes: whom each counts for, and putting others in.

import { confirmFirst } from "../../common/dialog.js";
import { counted } from "../../common/format.js";
import { html, live, nothing, repeat, repeatBy } from "../../common/lit.js";
import { change } from "../roster/report.js";
import { inputOf, setting } from "../setting.js";
import { audienceOf, dayOf, labelOf } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { StoredClass, StoredCourse } from "../views.js" */
/** @import { CourseClass, CourseReport } from "./report.js" */

const ONE_SECTION = "section:";

/** @type {(app: App, course: StoredCourse, report: CourseReport) => unknown} */
export function classesCard(app, course, report) {
  const { classes, is_owner } = app.views.console;
  const row = (/** @type {string} */ code) => {
    const stored = classes.find((each) => each.code === code);
    const counts = report.classes.find((each) => each.code === code);
    if (!stored) return nothing;
    const name = stored.title || `Class ${code}`;
    const came = counts?.came ? `${counts.came} came` : "no player is matched yet";
    const who = counts
      ? `${came}${counts.absent ? ` · ${counts.absent} absent` : ""}`
      : "Nobody has joined yet";
    return html`
      <li class="spread wrapping unplaced">
        <div>
          <p><a href="/console?class=${code}#results"><bdi>${name}</bdi></a></p>
          <p class="muted">${dayOf(stored)} · ${who}</p>
        </div>
        <div class="row">
          ${counts ? audiencePicker(app, report, counts) : nothing}
          ${is_owner ? takeOutButton(app, course, code, name) : nothing}
        </div>
      </li>`;
  };
  return html`
    <section class="card stack" aria-label="Classes">
      <h2>${counted(course.classes.length, "class", "classes")}</h2>
      ${course.classes.length ? html`<ul class="plain-list scrolling">${repeat(course.classes, (code) => code, row)}</ul>` : nothing}
      ${is_owner ? adder(app, course) : nothing}
    </section>`;
}

/** @type {(app: App, report: CourseReport, meeting: CourseClass) => unknown} */
function audiencePicker(app, report, meeting) {
  const { code, counts_for, section } = meeting;
  const chosen = counts_for === "section" ? ONE_SECTION + section : counts_for;
  const sections = new Set([...report.sections, ...(counts_for === "section" ? [section] : [])]);
  const choices = [
    ["automatic", counts_for === "automatic" ? `${audienceOf(meeting)} (automatic)` : "Automatic"],
    ["everyone", "Everyone"],
    ...Array.from(sections, (name) => [ONE_SECTION + name, `Only ${name}`]),
    ["make_up", "Make-up"],
    ["nobody", "No grade"],
  ];
  const save = (/** @type {string} */ value) => {
    const choice = value.startsWith(ONE_SECTION)
      ? { counts_for: "section", section: value.slice(ONE_SECTION.length) }
      : { counts_for: value };
    return change(app, { type: "count_class", course: report.code, code, ...choice }, "Saved.");
  };
  return html`
    <span class="muted" aria-hidden="true">Counts for</span>
    <select class="audience" aria-label="${labelOf(meeting)} counts for" ${setting(app, chosen, save)}>
      ${repeatBy(choices, 0, ([value, label]) => html`<option value=${value}>${label}</option>`)}
    </select>`;
}

/** @type {(app: App, course: StoredCourse, code: string, name: string) => unknown} */
function takeOutButton(app, course, code, name) {
  const words = {
    question: `Take ${name} out of the course?`,
    detail:
      "The class is kept. The scores that you typed for it, and the matches that you made in it, are lost.",
    yes: "Take it out",
  };
  const take = () => change(app, { type: "take_from_course", course: course.code, code }, "Taken out.");
  return html`<button class="quiet" @click=${() => confirmFirst(app, words, take)}>Take out<span class="unseen">: ${name}</span></button>`;
}

/** @type {(app: App, course: StoredCourse) => unknown} */
function adder(app, course) {
  const { classes, courses } = app.views.console;
  const placed = new Set(courses.flatMap((each) => each.classes));
  const loose = classes.filter((each) => !placed.has(each.code) && !each.rehearsal);
  const add = (/** @type {Event} */ event) =>
    change(app, { type: "add_to_course", course: course.code, code: inputOf(event).value }, "Added.");
  const option = (/** @type {StoredClass} */ each) =>
    html`<option value=${each.code}>${dayOf(each)} · ${each.title || each.code} · ${counted(each.students, "player")}</option>`;
  return loose.length
    ? html`
      <select aria-label="Put a stored class into the course" .value=${live("")} @change=${add}>
        <option value="" disabled>Put a stored class into the course…</option>
        ${repeatBy(loose, "code", option)}
      </select>`
    : nothing;
}
