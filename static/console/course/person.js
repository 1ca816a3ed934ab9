// One person in a course: their classes, a new private code, and erasing them.

import { confirmFirst, dialog, problemLine } from "../../common/dialog.js";
import { spacedCode } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { chooseRow } from "../roster/match.js";
import { change, identifiers, tab } from "../roster/report.js";
import { setting } from "../setting.js";
import { labelOf } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { Cell, CourseReport, CourseRow } from "./report.js" */

/**
 * @param {App} app
 * @param {CourseReport} report
 * @param {{code: string, student: number, name: string, typed?: string, chosen?: boolean, person?: string}} player
 */
export function matchPlayer(app, report, { code, student, name, typed = "", chosen, person }) {
  const rows = (report.names?.rows ?? []).filter((row) => row.person !== person);
  const command = { type: "match_player", course: report.code, code, student };
  const place = report.classes.findIndex((each) => each.code === code);
  const isGuest = person && !report.names?.rows.some((row) => row.person === person);
  const erase = html`<button @click=${() => askToErase(app, report, String(person), name)}>Erase…</button>`;
  chooseRow(app, {
    name,
    typed,
    detail: "Pit remembers this for their other classes.",
    rows: rows.map((row) => ({ ...row, students: row.cells[place][4].map(([each]) => each) })),
    match: (row) =>
      row === null ? { ...command, left_out: true } : { ...command, person: rows[row].person },
    undo: chosen ? command : null,
    more: isGuest && app.views.console.is_owner ? erase : nothing,
  });
}

/** @type {(app: App, person: string) => void} */
export function openPerson(app, person) {
  app.show(() => {
    const report = /** @type {CourseReport | null} */ (tab.report);
    const row = report?.names?.rows.find((each) => each.person === person);
    if (!report || !row) return nothing;
    const name = row.name || identifiers(row);
    const lines = row.cells.map((cell, place) =>
      cell[0] === "not_due" && !cell[4].length ? nothing : classLine(app, report, row, place),
    );
    const term =
      row.score === null
        ? "No class counts for them yet."
        : `${row.score} of ${report.rule.points} for the term.`;
    return dialog(
      app,
      name,
      html`
        <p class="typed">${term} <span class="muted">${identifiers(row)}</span></p>
        ${problemLine(app)}
        <ul class="plain-list">${lines}</ul>
        <div class="row">
          <button @click=${() => askForCode(app, report, person, name)}>Give a new private code</button>
          ${app.views.console.is_owner ? html`<button @click=${() => askToErase(app, report, person, name)}>Erase…</button>` : nothing}
        </div>`,
    );
  });
}

/** @type {(app: App, report: CourseReport, row: CourseRow, place: number) => unknown} */
function classLine(app, report, { person, cells }, place) {
  const [meeting, cell] = [report.classes[place], cells[place]];
  const [status, score, , , players] = cell;
  const mark = (/** @type {object} */ how) =>
    change(app, { type: "mark_person", course: report.code, person, code: meeting.code, ...how }, "Saved.");
  const playedAs = players.map(
    ([student, name, chosen]) => html`
      <button class="quiet" @click=${() => matchPlayer(app, report, { code: meeting.code, student, name, chosen, person })}><bdi>${name}</bdi></button>`,
  );
  const controls = html`
    <input type="number" aria-label="Score for ${labelOf(meeting)}" min="0" max=${report.rule.points} step="any" placeholder=${score ?? ""}
      ${setting(app, status === "typed" ? score : null, (typed) => mark({ score: typed }))}>
    <label class="check">
      <input type="checkbox" ${setting(app, status === "excused", (excused) => mark({ excused }))}>
      Excuse<span class="unseen"> ${labelOf(meeting)}</span>
    </label>`;
  return html`
    <li class="spread wrapping unplaced person-class">
      <div>
        <p><b><bdi>${labelOf(meeting)}</bdi></b></p>
        <p class="muted">${inWords(report, cell)} ${playedAs}</p>
      </div>
      <div class="row">${meeting.kind === "graded" ? controls : nothing}</div>
    </li>`;
}

/** @type {(report: CourseReport, cell: Cell) => string} */
function inWords({ classes }, [status, , dropped, partner, players]) {
  const other = partner === null ? "" : labelOf(classes[partner]);
  const notes = [
    status === "made_up" && `Made up on ${other}.`,
    status === "not_due" && (other ? `Stands in for ${other}.` : "Does not count."),
    status === "not_yet_enrolled" && "Not yet enrolled.",
    dropped && "Dropped as the lowest.",
    players.length ? "Played as" : status !== "made_up" && status !== "not_yet_enrolled" && "Absent.",
  ];
  return notes.filter(Boolean).join(" ");
}

/** @type {(app: App, report: CourseReport, person: string, name: string) => void} */
function askForCode(app, report, person, name) {
  const words = {
    question: `Give ${name} a new private code?`,
    detail:
      "It shows all their results, so make sure of who is asking. Their old codes and phones stop working.",
    yes: "Show the new code",
  };
  confirmFirst(app, words, async () => {
    const { ok, private_code } = await app.send({ type: "issue_private_code", course: report.code, person });
    const body = html`
      <p class="code">${spacedCode(private_code ?? "")}</p>
      <p>They type it when they join a class, or at <b class="typed">${app.views.join.address}/course/${report.code}</b>.</p>`;
    if (ok) app.show(() => dialog(app, `The private code for ${name}`, body));
  });
}

/** @type {(app: App, report: CourseReport, person: string, name: string) => void} */
function askToErase(app, report, person, name) {
  const words = {
    question: `Erase ${name}?`,
    detail:
      "Their names, IDs, grades and answers go from the course and all its classes, for good. Their trades stay, " +
      "under no name, since each is another player's too.",
    yes: "Erase for good",
    careful: true,
  };
  confirmFirst(app, words, () =>
    change(app, { type: "erase_person", course: report.code, person }, "Erased.", true),
  );
}
