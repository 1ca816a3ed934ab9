// Uploading a roster, and seeing what Pit made of it before it is used.

import { confirmFirst } from "../../common/dialog.js";
import { counted } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { fileButton } from "../uploads.js";
import { change, tab, upload } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { Person, Report, Upload } from "./report.js" */

const FIRST_ROWS = 6;
const LAST_ROWS = 2;
/** @type {[keyof Person, string][]} */
const COLUMNS = [
  ["name", "Name"],
  ["id", "Student ID"],
  ["email", "E-mail"],
  ["login", "Login"],
  ["section", "Section"],
];
const ASK_REMOVE = {
  question: "Stop using this roster?",
  detail: "What students typed is kept, and matches any roster that you upload later.",
  yes: "Stop using it",
};

/**
 * @param {App} app
 * @param {Report} report
 */
export function fileCard(app, report) {
  const asks = app.views.class.settings.ask_identity;
  const toggle = () => app.send({ type: "configure", ask_identity: !asks }, { done: "Saved." });
  const remove = () => change(app, { type: "use_roster", upload: null }, "The class has no roster now.");
  const choose = fileButton(
    report.enrolled ? "Upload another" : "Upload a roster",
    (file) => upload(app, file, report.max_upload_bytes),
    report.enrolled || tab.upload ? "" : "primary",
  );
  const state = report.enrolled
    ? `${counted(report.enrolled, "student")} on the roster.`
    : "Export your gradebook from Canvas or Moodle, or use a list of your own, as CSV or Excel.";
  return html`
    <section class="card stack" aria-label="Roster">
      <div class="spread wrapping">
        <h2>Roster</h2>
        <div class="row">
          ${report.enrolled ? html`<button class="quiet" @click=${() => confirmFirst(app, ASK_REMOVE, remove)}>Stop using it</button>` : nothing}
          ${choose}
        </div>
      </div>
      <p class="muted" role="status">${tab.reading ? `Reading ${tab.reading}…` : state}</p>
      <p class="problem" role="alert">${tab.uploadProblem || nothing}</p>
      ${tab.upload ? understood(app, tab.upload) : nothing}
      <label class="check">
        <input type="checkbox" .checked=${asks} @change=${toggle}> Ask students for their ID or e-mail address
      </label>
      ${report.enrolled && !asks ? html`<p class="problem">Students are matched by what they type, so tick this box too.</p>` : nothing}
    </section>`;
}

/**
 * @param {App} app
 * @param {Upload & {file: string}} read
 */
function understood(app, { upload: token, file, columns, notes, students }) {
  const close = () => {
    tab.upload = null;
    app.draw();
  };
  const use = async () => {
    if (!(await change(app, { type: "use_roster", upload: token }, "The roster is in use."))) return;
    close();
    const { phase, settings } = app.views.class;
    if (phase !== "ended" && !settings.ask_identity)
      app.send(
        { type: "configure", ask_identity: true },
        { done: "The roster is in use, and phones ask for an ID." },
      );
  };
  return html`
    <section class="understood stack" aria-label="What Pit understood">
      <h3>${counted(students.length, "student")} in ${file}</h3>
      <ul class="plain-list row">
        ${columns.map(([label, heading]) => html`<li><b>${label}</b> from “${heading}”</li>`)}
      </ul>
      ${notes.length ? html`<ul class="problem plain-list">${notes.map((note) => html`<li>${note}</li>`)}</ul>` : nothing}
      ${sample(students)}
      <div class="row">
        <button class="primary" @click=${use}>Use this roster</button>
        <button @click=${close}>Cancel</button>
      </div>
    </section>`;
}

/**
 * Both ends of the list, since that is where a title or a total would slip in.
 * @param {Person[]} students
 */
function sample(students) {
  const columns = COLUMNS.filter(([key]) => students.some((person) => person[key]));
  const rows = (/** @type {Person[]} */ people) =>
    people.map((person) => html`<tr>${columns.map(([key]) => html`<td>${person[key]}</td>`)}</tr>`);
  const between = Math.max(0, students.length - FIRST_ROWS - LAST_ROWS);
  return html`
    <div class="scrolling" tabindex="0" role="group" aria-label="The first and last students">
      <table class="listing">
        <tr>${columns.map(([, label]) => html`<th scope="col">${label}</th>`)}</tr>
        ${rows(students.slice(0, FIRST_ROWS))}
        ${between ? html`<tr><td class="muted" colspan=${columns.length}>and ${between} more</td></tr>` : nothing}
        ${rows(students.slice(FIRST_ROWS + between))}
      </table>
    </div>`;
}
