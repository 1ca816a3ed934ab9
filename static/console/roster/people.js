// Who is who: counts for any eyes, and on request the names, the players to sort out and the scores.

import { counted, number } from "../../common/format.js";
import { html, nothing, repeat, repeatBy } from "../../common/lit.js";
import { inputOf } from "../setting.js";
import { activity, openMatch } from "./match.js";
import { change, identifiers, showNames, tab } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { Names, Player, Report, Row, Verdict } from "./report.js" */

const MOST_LISTED = 500;
/** @type {Verdict[]} The most pressing first. */
const TO_RESOLVE = ["duplicate", "unknown", "nameless"];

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
    [count("left_out", "banned"), "left out"],
    [report.absent, "absent"],
  ];
  return html`
    <section class="card stack" aria-label="Students">
      <div class="spread wrapping">
        <h2>Students</h2>
        ${namesButton(app)}
      </div>
      ${countList(figures)}
      ${
        report.names
          ? lists(app, report, report.names)
          : html`<p class="muted">Names stay hidden until you ask, in case this screen is on the projector.</p>`
      }
    </section>`;
}

/** @param {App} app */
export function namesButton(app) {
  return html`<button @click=${() => showNames(app, !tab.showsNames)}>${tab.showsNames ? "Hide" : "Show"} names and IDs</button>`;
}

/** @param {[number, string][]} figures */
export function countList(figures) {
  return html`<ul class="plain-list counts">${figures.map(([value, label]) => html`<li><b>${number(value)}</b> ${label}</li>`)}</ul>`;
}

export function searchField() {
  const search = (/** @type {Event} */ event) => (tab.search = inputOf(event).value);
  return html`<input type="search" aria-label="Find a student" placeholder="Find by name, ID or alias" @input=${search}>`;
}

/** @param {string[]} texts */
export function fitsSearch(...texts) {
  const known = texts.join(" ").toLowerCase();
  return tab.search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => known.includes(word));
}

/**
 * @param {App} app
 * @param {Report} report
 * @param {Names} names
 */
function lists(app, report, { rows, players }) {
  const byId = new Map(players.map((player) => [player.student, player]));
  const playersOf = (/** @type {Row} */ row) => row.students.flatMap((student) => byId.get(student) ?? []);
  /** @type {(title: string, verdicts: Verdict[]) => unknown} */
  const group = (title, verdicts) => {
    const shown = verdicts
      .flatMap((verdict) => players.filter((player) => player.verdict === verdict))
      .filter(({ name, typed }) => fitsSearch(name, typed));
    const items = repeatBy(shown, "student", (player) =>
      unplaced(app, report, player, player.row === null ? null : rows[player.row]),
    );
    return shown.length
      ? html`<h3>${title}</h3><ul class="plain-list scrolling" aria-label=${title}>${items}</ul>`
      : nothing;
  };
  const listed = rows.filter((row) =>
    fitsSearch(
      row.name,
      row.id,
      row.email,
      row.login,
      row.section,
      ...playersOf(row).map(({ name }) => name),
    ),
  );
  return html`
    ${searchField()}
    ${group("To resolve", TO_RESOLVE)} ${group("Left out", ["left_out", "banned"])}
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
 */
function unplaced(app, { edition, enrolled }, player, claimed) {
  const { student, name, typed, verdict } = player;
  /** @type {(label: string, act: () => unknown) => unknown} */
  const button = (label, act) =>
    html`<button @click=${act}>${label}<span class="unseen">: ${name}</span></button>`;
  /** @type {(row: number | null, done: string) => () => unknown} */
  const match = (row, done) => () => change(app, { type: "match_student", student, row, edition }, done);
  const first = claimed?.students.map((each) => app.views.people.students[each]?.name).join(" and ");
  return html`
    <li class="spread wrapping unplaced">
      <div>
        <p><b>${name}</b>${typed ? html` typed “${typed}”` : nothing}</p>
        <p class="muted">${activity(player)}</p>
        <p class="muted">${claimed ? `${first} already counts as ${claimed.name || identifiers(claimed)}.` : player.why}</p>
      </div>
      <div class="row">
        ${claimed && enrolled ? button("Same student", match(player.row, "Both count as one student.")) : nothing}
        ${enrolled ? button("Match", () => openMatch(app, player)) : nothing}
        ${
          verdict === "left_out"
            ? button("Undo", () => change(app, { type: "undo_match", student }, "Undone."))
            : verdict === "banned"
              ? nothing
              : button("Leave out", match(null, `${name} gets no grade.`))
        }
      </div>
    </li>`;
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
