// The instructor says who a player is.

import { dialog, problemLine } from "../../common/dialog.js";
import { counted } from "../../common/format.js";
import { html, nothing, repeat } from "../../common/lit.js";
import { inputOf } from "../setting.js";
import { change, identifiers, tab } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { Command } from "../../common/views.js" */
/** @import { Person, Player, Report } from "./report.js" */
/** @typedef {Person & {students: number[]}} Row */

const SUGGESTIONS = 5;
// Between two near misses, the one whom nobody has claimed is the likelier.
const ABSENT_BONUS = 0.15;

/** @param {Player} player */
export function activity({ hands, actions, answers }) {
  if (!hands && !answers) return "Has not taken part.";
  return `${counted(hands, "hand")}, ${counted(actions, "action")}${answers ? `, ${counted(answers, "answer")}` : ""}.`;
}

/** @type {(app: App, player: Player) => void} In a class that is in no course. */
export function openMatch(app, player) {
  const { edition, enrolled, names } = /** @type {Report} */ (tab.report);
  const { student, name, typed, verdict } = player;
  chooseRow(app, {
    name,
    typed,
    detail: `${typed ? "" : "They typed nothing."} ${activity(player)}`,
    rows: enrolled ? (names?.rows ?? []) : [],
    match: (row) => ({ type: "match_student", student, row, edition }),
    undo: verdict === "chosen" ? { type: "undo_match", student } : null,
  });
}

/**
 * @param {App} app
 * @param {object} player
 * @param {string} player.name
 * @param {string} player.typed
 * @param {string} player.detail
 * @param {Row[]} player.rows
 * @param {(row: number | null) => Command} player.match With null it leaves them out.
 * @param {Command | null} player.undo
 * @param {unknown} [player.more] Further buttons.
 */
export function chooseRow(app, { name, typed, detail, rows, match, undo, more = nothing }) {
  let best = likeliest(rows, typed || name);
  const search = (/** @type {Event} */ event) => {
    best = likeliest(rows, inputOf(event).value || typed || name);
  };
  /** @type {(command: Command, done: string) => () => unknown} */
  const sends = (command, done) => async () => (await change(app, command, done)) && app.show(null);
  const choice = (/** @type {number} */ row) => html`
    <button class="button download candidate" @click=${sends(match(row), "Matched.")}>
      ${rows[row].name}
      <small class="muted">${identifiers(rows[row])}${rows[row].students.length ? " · has a player already, and both will count" : ""}</small>
    </button>`;

  app.show(() =>
    tab.showsNames
      ? dialog(
          app,
          `Who is ${name}?`,
          html`
            <p class="muted typed">${typed ? `They typed “${typed}”.` : nothing} ${detail}</p>
            ${problemLine(app)}
            ${rows.length ? html`<input type="search" data-focus aria-label="Search the roster" placeholder="Search the roster" @input=${search}>` : nothing}
            ${repeat(best, (row) => row, choice)}
            <div class="row">
              <button @click=${sends(match(null), `${name} gets no grade.`)}>Leave out</button>
              ${undo ? html`<button @click=${sends(undo, "Undone.")}>Go by what they typed</button>` : nothing}
              ${more}
            </div>`,
        )
      : nothing,
  );
}

/**
 * The rows that have most of a text's pairs of characters, which forgives a slip of the thumb.
 * @param {Row[]} rows
 * @param {string} text
 */
function likeliest(rows, text) {
  const wanted = plain(text);
  const pairs = Array.from(wanted, (_, at) => wanted.slice(at, at + 2));
  const likeness = rows.map((row) => {
    const known = plain(`${row.name}|${row.id}|${row.email}|${row.login}`);
    const share = pairs.filter((pair) => known.includes(pair)).length / (pairs.length || 1);
    return share + Number(known.includes(wanted)) + (row.students.length ? 0 : ABSENT_BONUS);
  });
  return [...rows.keys()].sort((one, other) => likeness[other] - likeness[one]).slice(0, SUGGESTIONS);
}

/** @param {string} text */
function plain(text) {
  return text
    .normalize("NFKD")
    .replace(/[\s\p{M}]/gu, "")
    .toLowerCase();
}
