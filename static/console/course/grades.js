// A course's people by its classes, and the players to sort out.

import { number } from "../../common/format.js";
import { guard, html, repeatBy } from "../../common/lit.js";
import { LEFT_OUT, rowFitsSearch, studentsCard, unplacedLists } from "../roster/lists.js";
import { change, identifiers, tab } from "../roster/report.js";
import { matchPlayer, openPerson } from "./person.js";
import { audienceOf, dayOf, labelOf } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { Unplaced } from "../roster/lists.js" */
/** @import { Cell, CourseReport, CourseRow, Unmatched } from "./report.js" */

// A browser takes seconds to lay out a whole term's table, so rows are added as they are scrolled to.
const CELLS_AT_ONCE = 1000;
const FEWEST_ROWS = 15;
let pages = 1;

const KEY = "A struck score is dropped. * typed by hand. ↺ made up. EX excused, or not yet enrolled.";

/** @type {(app: App, report: CourseReport) => unknown} */
export function gradesCard(app, report) {
  const { names, classes, people, enrolled, to_resolve } = report;
  if (!names) pages = 1;
  const graded = classes.filter((each) => each.kind === "graded").length;
  /** @type {[number, string][]} */
  const counts = [
    [people, enrolled ? "on the roster" : "have played"],
    [graded, graded === 1 ? "class is graded" : "classes are graded"],
    [to_resolve, "to resolve"],
  ];
  const lists =
    names &&
    guard([report, tab.search, pages], () => [
      unplacedLists(names.players, (player) => unmatched(app, report, names.rows, player)),
      table(app, report, names.rows),
    ]);
  return studentsCard(app, "Grades", counts, lists, "course-grades");
}

/** @type {(app: App, report: CourseReport, rows: CourseRow[], player: Unmatched) => Unplaced} */
function unmatched(app, report, rows, player) {
  const { name, code, student, verdict, classes, row } = player;
  const meeting = report.classes.find((each) => each.code === code);
  /** @type {(choice: object, done: string) => () => unknown} */
  const decide = (choice, done) => () =>
    change(app, { type: "match_player", course: report.code, code, student, ...choice }, done);
  const claimed = row === null ? null : rows[row];
  const why = claimed
    ? `Another player already counts as ${claimed.name || identifiers(claimed)}.`
    : player.why;
  return {
    notes: [`${classes > 1 ? `In ${classes} classes` : meeting ? labelOf(meeting) : ""}. ${why ?? ""}`],
    actions: {
      "Same student": claimed && decide({ person: claimed.person }, "Both count as one student."),
      Match: () => matchPlayer(app, report, player),
      Undo: verdict === "left_out" && decide({}, "Undone."),
      "Leave out": !LEFT_OUT.includes(verdict) && decide({ left_out: true }, `${name} gets no grade.`),
    },
  };
}

/** @type {(app: App, report: CourseReport, rows: CourseRow[]) => unknown} */
function table(app, report, rows) {
  const playedAs = (/** @type {CourseRow} */ row) =>
    row.cells.flatMap((cell) => cell[4].map(([, name]) => name));
  const listed = rows
    .filter((row) => !tab.search || rowFitsSearch(row, playedAs(row)))
    .sort((one, other) => one.name.localeCompare(other.name));
  if (!listed.length)
    return html`<p class="muted">${tab.search ? "Nobody here fits that." : "Nobody has played yet."}</p>`;
  const line = (/** @type {CourseRow} */ row) => html`
    <tr class=${row.dropped ? "muted" : ""}>
      <th scope="row">
        <button class="quiet" @click=${() => openPerson(app, row.person)}><bdi>${row.name || identifiers(row)}</bdi></button>
        <small class="muted">${[identifiers(row), row.section, row.dropped && "has dropped"].filter(Boolean).join(" · ")}</small>
      </th>
      <td class="figure"><b>${row.score}</b></td>
      <td class="figure">${number(row.cells.filter((cell) => cell[4].length).length)}</td>
      ${row.cells.map((cell) => html`<td class="figure ${cell[0]}${cell[2] ? " dropped" : ""}">${shown(cell)}</td>`)}
    </tr>`;
  const drawn = pages * Math.max(FEWEST_ROWS, Math.ceil(CELLS_AT_ONCE / (report.classes.length + 3)));
  const addRows = (/** @type {Event} */ event) => {
    const { scrollTop, scrollHeight, clientHeight } = /** @type {HTMLElement} */ (event.target);
    if (drawn >= listed.length || scrollTop + 2 * clientHeight < scrollHeight) return;
    pages += 1;
    app.draw();
  };
  return html`
    <div class="scrolling" tabindex="0" role="group" aria-label="Scores" @scroll=${addRows}>
      <table class="listing">
        <tr>
          <th scope="col">Student</th>
          <th scope="col" class="figure">Term<small>of ${report.rule.points}</small></th>
          <th scope="col" class="figure">Came</th>
          ${report.classes.map((each) => html`<th scope="col" class="figure" title=${labelOf(each)}>${dayOf(each)}<small>${audienceOf(each)}</small></th>`)}
        </tr>
        ${repeatBy(listed.slice(0, drawn), "person", line)}
      </table>
    </div>
    <p class="muted">Press a name to excuse a class or type a score. ${KEY}</p>`;
}

/** @param {Cell} cell */
function shown([status, score, , , players]) {
  if (status === "not_due") return players.length ? "came" : "";
  if (status === "absent") return "absent";
  return score === null ? "EX" : `${score}${{ typed: "*", made_up: " ↺" }[String(status)] ?? ""}`;
}
