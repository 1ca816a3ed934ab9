// A finding's chart, for the slides and the report alike.

import { chart as drawing } from "../common/chart.js";
import { html, nothing, svg } from "../common/lit.js";
import { plotOptions } from "./plots.js";

/** @import { Bar, Chart, DataTable, Panel } from "./beats.js" */

const MOST_WITH_ROOM = 6;

/** @param {Chart} chart */
export function drawn(chart) {
  return chart.kind === "plot"
    ? drawing(chart.caption, [chart], (size) => plotOptions(chart, size))
    : html`<div class="chart-panels">${chart.panels.map(panel)}</div>`;
}

/** @param {Panel} each */
function panel(each) {
  const item = (/** @type {Bar} */ bar) => html`
    <li class="chart-bar ${bar.tone}">
      <span class="label">${bar.label}</span> <b class="figure">${bar.text}</b>
      <svg aria-hidden="true">${barMarks(each, bar)}</svg>
    </li>`;
  return html`
    <div class="chart-panel ${each.bars.length > MOST_WITH_ROOM ? "many" : ""}">
      ${each.title ? html`<p class="panel-title">${each.title}</p>` : nothing}
      <ul class="plain-list">${each.bars.map(item)}</ul>
    </div>`;
}

/** @type {(panel: Panel, bar: Bar) => unknown} They fill the `<svg>` that they are put in. */
export function barMarks({ low, high }, { value, interval }) {
  const along = (/** @type {number} */ at) => `${((100 * (at - low)) / (high - low)).toFixed(2)}%`;
  const line = (/** @type {string} */ look) =>
    interval
      ? svg`<line class=${look} x1=${along(interval[0])} x2=${along(interval[1])} y1="50%" y2="50%"/>`
      : nothing;
  return svg`
    <rect class="track" width="100%" height="100%"/>
    <rect x=${along(Math.min(0, value))} width=${along(low + Math.abs(value))} height="100%"/>
    ${low < 0 ? svg`<line class="zero" x1=${along(0)} x2=${along(0)} y1="-10%" y2="110%"/>` : nothing}
    ${line("halo")} ${line("interval")}`;
}

/** @type {(table: DataTable, caption: string) => unknown} */
export function dataTable({ columns, rows }, caption) {
  // A word joiner keeps a sign on the same line as its amount.
  const cell = (/** @type {string} */ text) => html`<td>${text.replace(/([−+])\$/g, "$1\u2060$$")}</td>`;
  return html`
    <table class="figures">
      <caption class="unseen">${caption}</caption>
      <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
      <tbody>${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map(cell)}</tr>`)}</tbody>
    </table>`;
}
