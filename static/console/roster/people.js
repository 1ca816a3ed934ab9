// A class's students: the players to sort out, and the scores.

import { counted, number } from "../../common/format.js";
import { html, nothing, repeat, repeatBy } from "../../common/lit.js";
import { LEFT_OUT, rowFitsSearch, studentsCard, TO_RESOLVE, unplacedLists } from "./lists.js";
import { activity, openMatch } from "./match.js";
import { change, identifiers, tab } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { Names, Player, Report, Row, Verdict } from "./report.js" */

const MOST_LISTED = 500;

/**
 * @param {App} app
 * @param {Report} report
 */
export function peopleCard(app, report) {
  const count = (/** @type {Verdict[]} */ ...verdicts) =>
    verdicts.reduce((sum, verdict) => sum + (report.verdicts[verdict] ?? 0), 0);
  /** @type {[number, string][]} */
  const figures = [
    [count("matched", "chosen"), report.enrolled ? "matched" : "gave an ID"],
    [count(...TO_RESOLVE), "to resolve"],
    [count(...LEFT_OUT), "left out"],
    [report.absent, "absent"],
  ];
  return studentsCard(app, "Students", figures, report.names && lists(app, report, report.names));
}

/**
 * @param {App} app
 * @param {Report} report
 * @param {Names} names
 */
function lists(app, report, { rows, players }) {
  const byId = new Map(players.map((player) => [player.student, player]));
  const playersOf = (/** @type {Row} */ row) => row.students.flatMap((student) => byId.get(student) ?? []);
  const listed = rows.filter((row) =>
    rowFitsSearch(
      row,
      playersOf(row).map(({ name }) => name),
    ),
  );
  const inOrder = [...TO_RESOLVE, ...LEFT_OUT].flatMap((each) =>
    players.filter(({ verdict }) => verdict === each),
  );
  return html`
    ${unplacedLists(inOrder, (player) => unplaced(app, report, player, player.row === null ? null : rows[player.row]))}
    <h3>Scores, out of ${report.rule.points}</h3>
    ${
      listed.length
        ? html`
          <div class="scrolling" tabindex="0" role="group" aria-label="Scores">
            <table class="listing">
              <tr>
                <th scope="col">Student</th><th scope="col">Played as</th>
                ${["Hands", "Actions", "Answers"].map((label) => html`<th scope="col" class="figure wide">${label}</th>`)}
                <th scope="col" class="figure">Score</th>
              </tr>
              ${repeat(
                listed.slice(0, MOST_LISTED),
                (row) => `${row.name} ${identifiers(row)}`,
                (row) => scoreRow(app, report, row, playersOf(row)),
              )}
            </table>
          </div>`
        : html`<p class="muted">${tab.search ? "Nobody here fits that." : "Nobody has given an ID yet."}</p>`
    }
    ${listed.length > MOST_LISTED ? html`<p class="muted">Search to find ${counted(listed.length - MOST_LISTED, "other")}.</p>` : nothing}`;
}

/**
 * @param {App} app
 * @param {Report} report
 * @param {Player} player
 * @param {Row | null} claimed
 * @returns {import("./lists.js").Unplaced}
 */
function unplaced(app, { edition, enrolled }, player, claimed) {
  const { student, name, verdict } = player;
  /** @type {(row: number | null, done: string) => () => unknown} */
  const match = (row, done) => () => change(app, { type: "match_student", student, row, edition }, done);
  const first = claimed?.students.map((each) => app.views.people.students[each]?.name).join(" and ");
  const why = claimed ? `${first} already counts as ${claimed.name || identifiers(claimed)}.` : player.why;
  return {
    notes: [activity(player), why ?? ""],
    actions: {
      "Same student": claimed && enrolled > 0 && match(player.row, "Both count as one student."),
      Match: enrolled > 0 && (() => openMatch(app, player)),
      Undo: verdict === "left_out" && (() => change(app, { type: "undo_match", student }, "Undone.")),
      "Leave out": !LEFT_OUT.includes(verdict) && match(null, `${name} gets no grade.`),
    },
  };
}

/**
 * @param {App} app
 * @param {Report} report
 * @param {Row} row
 * @param {Player[]} players
 */
function scoreRow(app, { rule }, row, players) {
  const came = players.length > 0;
  return html`
    <tr>
      <th scope="row">${row.name} <small class="muted">${identifiers(row)}</small></th>
      <td>
        ${repeatBy(
          players,
          "student",
          (player) =>
            html`<button class="quiet" @click=${() => openMatch(app, player)}>${player.name}</button>`,
        )}
        ${came ? nothing : html`<span class="muted">Absent</span>`}
      </td>
      ${[row.hands, row.actions, row.answers].map((value) => html`<td class="figure wide">${came ? number(value) : ""}</td>`)}
      <td class="figure"><b>${came || rule.zero_for_absent ? row.score : ""}</b></td>
    </tr>`;
}
