// What Pit made of an uploaded roster, column by column, for the instructor to correct before it is used.

import { submitting } from "../../common/dialog.js";
import { counted } from "../../common/format.js";
import { html, live, nothing, repeatBy } from "../../common/lit.js";
import { inputOf } from "../setting.js";
import { change, tab, upload } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { Column, Person, Upload } from "./report.js" */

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
/** Two columns may share one of these roles, and are then joined. */
const JOINED = ["first", "last", "section"];

/**
 * @param {App} app
 * @param {Upload} read
 */
export function preview(app, read) {
  const { file, problem, notes, students } = read;
  const close = () => {
    Object.assign(tab, { upload: null, reading: null });
    app.draw();
  };
  const use = submitting(async ({ others, section = "" }) => {
    const { course } = tab;
    const command = course
      ? { type: "use_course_roster", course, keep_others: others === "keep", section }
      : { type: "use_roster" };
    if (!(await change(app, { ...command, upload: read.upload }, "The roster is saved."))) return;
    close();
    const { phase, settings } = app.views.class;
    if (!course && phase !== "ended" && !settings.ask_identity)
      app.send(
        { type: "configure", ask_identity: true },
        { done: "The roster is in use, and phones ask for an ID." },
      );
  });
  return html`
    <section class="understood stack" aria-label="What Pit understood" aria-busy=${Boolean(tab.reading)}>
      <h3>${problem ? "No students yet" : counted(students.length, "student")} in ${file.name}</h3>
      <div class="inline-form">${sheetField(app, read)} ${headerField(app, read)}</div>
      ${columnTable(app, read)}
      <p class="problem" role="alert">${problem ?? nothing}</p>
      ${notes.length ? html`<ul class="notes" aria-label="Notes">${notes.map((note) => html`<li>${note}</li>`)}</ul>` : nothing}
      ${students.length ? sample(students) : nothing}
      <form class="stack" @submit=${use}>
        ${tab.course && students.length ? changes(read) : nothing}
        <div class="row">
          <button class="primary" ?disabled=${Boolean(problem || tab.reading)}>Use this roster</button>
          <button type="button" @click=${close}>Cancel</button>
        </div>
      </form>
    </section>`;
}

/** @param {Upload} read What it does to a course's roster. Nobody is dropped until the instructor says so. */
function changes({ adds = 0, drops = 0, students }) {
  const others = html`
    <fieldset>
      <legend>${counted(drops, "student")} on the course's roster ${drops === 1 ? "is" : "are"} not in this file.</legend>
      <label class="check"><input type="radio" name="others" value="drop" required> They have dropped the course</label>
      <label class="check"><input type="radio" name="others" value="keep"> Keep them: this file is only part of it</label>
    </fieldset>`;
  const section = html`
    <label class="field">If they are one section of several, its name <input name="section" maxlength="60"></label>`;
  return html`
    <p>It adds ${counted(adds, "student")} to the course.</p>
    ${drops ? others : nothing} ${students.some((each) => each.section) ? nothing : section}`;
}

/** @type {(choices: [string, string][], chosen: string | number) => unknown} */
const options = (choices, chosen) =>
  repeatBy(
    choices,
    0,
    ([value, label]) =>
      html`<option value=${value} .selected=${live(value === `${chosen}`)}>${label}</option>`,
  );

/** @type {(app: App, read: Upload) => unknown} */
function sheetField(app, read) {
  if (read.sheets.length < 2) return nothing;
  const choose = (/** @type {Event} */ event) => {
    read.sheet = Number(inputOf(event).value);
    upload(app, read.file, { sheet: `${read.sheet}` });
  };
  return html`
    <label class="field">
      Sheet <select @change=${choose}>${options(Object.entries(read.sheets), read.sheet)}</select>
    </label>`;
}

/** @type {(app: App, read: Upload) => unknown} */
function headerField(app, read) {
  const choose = (/** @type {Event} */ event) => {
    read.header_line = Number(inputOf(event).value);
    upload(app, read.file, { sheet: `${read.sheet}`, header_line: `${read.header_line}` });
  };
  /** @type {[string, string][]} */
  const lines = Object.entries(read.top_lines).map(([line, text]) => [line, `Line ${line}: ${text}`]);
  return html`
    <label class="field">
      Headings <select @change=${choose}>${options([["0", "It has none"], ...lines], read.header_line)}</select>
    </label>`;
}

/** @type {(app: App, read: Upload) => unknown} */
function columnTable(app, read) {
  /** @type {(column: Column, role: string) => void} */
  const choose = (column, role) => {
    for (const other of read.columns) if (other.role === role && !JOINED.includes(role)) other.role = null;
    column.role = role || null;
    upload(app, read.file, {
      sheet: `${read.sheet}`,
      header_line: `${read.header_line}`,
      roles: read.columns.map((each) => each.role).join(),
    });
  };
  const rows = read.columns.map((column, place) => {
    const title = column.heading || `Column ${place + 1}`;
    return html`
      <tr class=${column.role ? "" : "muted"}>
        <th scope="row">
          <bdi>${title}</bdi> ${column.guessed ? html`<span class="tag">a guess</span>` : nothing}
          <small class="muted">${column.samples.join(" · ") || "Empty"}</small>
        </th>
        <td>
          <select aria-label="Read ${title} as" @change=${(/** @type {Event} */ event) => choose(column, inputOf(event).value)}>
            ${options([["", "Not read"], ...read.labels], column.role ?? "")}
          </select>
        </td>
      </tr>`;
  });
  return html`
    <div class="scrolling file-columns" role="group" aria-label="Columns">
      <table class="listing">
        <tr><th scope="col">Its ${counted(rows.length, "column")}</th><th scope="col">Read as</th></tr>
        ${rows}
      </table>
    </div>`;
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
