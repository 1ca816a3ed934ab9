// The rule for scoring a class or a course, and how students do by it. Each change takes effect as it is made.

import { number } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { setting } from "../setting.js";
import { change, tab } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { ScoreReport } from "./report.js" */
/** @typedef {(key: string) => unknown} Saved What binds a control to a part of the rule. */

const BASES = {
  attended: ["Attended", "Full marks for joining"],
  took_part: ["Took part", "Full marks for any quote, trade or answer"],
  weighted: ["By how much they did", "Hands, actions and answers, each with a weight"],
};
const PARTS = {
  hands: ["Hands played", "with an action of their own"],
  actions: ["Actions", "quotes, takes and passes"],
  answers: ["Questions answered", "right or wrong"],
  profit: ["Profit", "by rank; much of it is luck"],
};

/** @type {(app: App, report: ScoreReport) => unknown} */
export function ruleCard(app, report) {
  const [{ rule }, { course }] = [report, tab];
  const command = course ? { type: "set_course_rule", course } : { type: "set_grade_rule" };
  const save = (/** @type {object} */ part) => change(app, { ...command, ...part }, "Saved.");
  /** @type {Saved} */
  const saved = (key) => setting(app, rule[key], (value) => save({ [key]: value }));
  const choice = (/** @type {[string, string[]]} */ [basis, [label, detail]]) => html`
    <label class="check">
      <input type="radio" name="basis" ${setting(app, rule.basis === basis, () => save({ basis }))}>
      <span>${label} <small class="muted">${detail}</small></span>
    </label>`;
  const absent = course
    ? html`
      <label class="check">
        Drop each student's lowest <input type="number" name="drop_lowest" required min="0" max="100" ${saved("drop_lowest")}>
      </label>
      <p class="muted">The term's score is the mean of a student's classes. A missed one counts as 0.</p>`
    : html`
      <label class="check">
        <input type="checkbox" name="zero_for_absent" ${saved("zero_for_absent")}> Give absent students 0, not a blank
      </label>`;
  return html`
    <section class="card stack rule" aria-label="Score for taking part">
      <h2>Score for taking part</h2>
      <fieldset aria-label="What earns a score">${Object.entries(BASES).map(choice)}</fieldset>
      ${rule.basis === "weighted" ? weights(report, saved) : nothing}
      <div class="inline-form">
        <label class="field">Gradebook column <input name="item" maxlength="60" ${saved("item")}></label>
        <label class="field">Out of <input type="number" name="points" required min="1" max="100" ${saved("points")}></label>
      </div>
      ${absent} ${spread(report)}
    </section>`;
}

/** @type {(report: ScoreReport, saved: Saved) => unknown} */
function weights({ parts }, saved) {
  const partRow = (/** @type {[string, string[]]} */ [key, [label, detail]]) => html`
    <tr>
      <th scope="row">${label} <small class="muted">${detail}</small></th>
      <td><input type="number" name="${key}_weight" aria-label="${label}: weight" required min="0" max="100" ${saved(`${key}_weight`)}></td>
      <td>
        ${
          key === "profit"
            ? html`<span class="muted">1st</span>`
            : html`<input type="number" name="${key}_target" aria-label="${label}: full marks at" min="1" max="10000"
                placeholder=${parts?.[key].target || "all"} ${saved(`${key}_target`)}>`
        }
      </td>
      ${parts ? html`<td class="figure">${parts[key].points}</td>` : nothing}
    </tr>`;
  return html`
    <details>
      <summary>Weights and targets</summary>
      <table class="listing">
        <tr>
          <th scope="col">Part</th><th scope="col">Weight</th><th scope="col">Full at</th>
          ${parts ? html`<th scope="col" class="figure">Points</th>` : nothing}
        </tr>
        ${Object.entries(PARTS).map(partRow)}
      </table>
      <p class="muted">
        An empty “Full at” follows the class. A part that nobody has had a chance at gives its points to the others.
        Practice hands and automatic quotes never count.
      </p>
    </details>`;
}

/** @param {ScoreReport} report */
function spread({ bands, rule }) {
  const most = Math.max(1, ...bands);
  const edge = (/** @type {number} */ band) => number((band * rule.points) / bands.length);
  const rows = bands.map(
    (count, band) => html`
      <tr>
        <th scope="row">${edge(band)} to ${edge(band + 1)}</th>
        <td><span class="band" style="width: ${(80 * count) / most}%"></span> ${number(count)}</td>
      </tr>`,
  );
  return html`<table class="bands"><caption>Students by score</caption>${rows.reverse()}</table>`;
}
