// The rule for scoring, and how the class does by it. Each change takes effect as it is made.

import { number } from "../../common/format.js";
import { html } from "../../common/lit.js";
import { setting } from "../setting.js";
import { change } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { Report } from "./report.js" */

const PARTS = {
  hands: ["Hands played", "with an action of their own"],
  actions: ["Actions", "quotes, takes and passes"],
  answers: ["Questions answered", "right or wrong"],
  profit: ["Profit", "by rank; much of it is luck"],
};

/**
 * @param {App} app
 * @param {Report} report
 */
export function ruleCard(app, report) {
  const { rule, parts } = report;
  const saved = (/** @type {string} */ key) =>
    setting(app, rule[key], (value) => change(app, { type: "set_grade_rule", [key]: value }, "Saved."));
  const partRow = (/** @type {[string, string[]]} */ [key, [label, detail]]) => html`
    <tr>
      <th scope="row">${label} <small class="muted">${detail}</small></th>
      <td><input type="number" name="${key}_weight" aria-label="${label}: weight" required min="0" max="100" ${saved(`${key}_weight`)}></td>
      <td>
        ${
          key === "profit"
            ? html`<span class="muted">1st</span>`
            : html`<input type="number" name="${key}_target" aria-label="${label}: full marks at" min="1" max="10000"
                placeholder=${parts[key].target || "all"} ${saved(`${key}_target`)}>`
        }
      </td>
      <td class="figure">${parts[key].points}</td>
    </tr>`;
  return html`
    <section class="card stack rule" aria-label="Score for taking part">
      <h2>Score for taking part</h2>
      <div class="inline-form">
        <label class="field">Gradebook column <input name="item" maxlength="60" ${saved("item")}></label>
        <label class="field">Out of <input type="number" name="points" required min="1" max="100" ${saved("points")}></label>
      </div>
      <table class="listing">
        <tr>
          <th scope="col">Part</th><th scope="col">Weight</th><th scope="col">Full at</th>
          <th scope="col" class="figure">Points</th>
        </tr>
        ${Object.entries(PARTS).map(partRow)}
      </table>
      <p class="muted">
        An empty “Full at” follows the class. A part that nobody has had a chance at gives its points to the others.
        Practice hands and automatic quotes never count.
      </p>
      <label class="check">
        <input type="checkbox" name="zero_for_absent" ${saved("zero_for_absent")}> Give absent students 0, not a blank
      </label>
      ${spread(report)}
    </section>`;
}

/** @param {Report} report */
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
