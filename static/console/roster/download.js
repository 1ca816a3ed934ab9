// The files for the gradebook, and who is missing from each.

import { confirmFirst } from "../../common/dialog.js";
import { counted } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { recall, remember } from "../../common/storage.js";
import { downloadLink } from "../downloads.js";
import { refresh, showNames, tab } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { ScoreReport } from "./report.js" */

/** Each site's name, and what to do there after the upload. */
const SITES = {
  canvas: ["Canvas", ""],
  moodle: ["Moodle", ""],
  blackboard: ["Blackboard", "Afterwards, edit the new column: make it a score, and give it its points."],
  brightspace: ["Brightspace", "Tick “Create new grade item” as you import it."],
};

const EACH_CLASS = "pit-column-for-each-class";

/** @type {(app: App, report: ScoreReport) => unknown} */
export function downloadCard(app, report) {
  // The report may be seconds old, and somebody may have joined since.
  const warnFirst = async (/** @type {() => unknown} */ go) => {
    if (report.rule.zero_for_absent || tab.course) await refresh(app);
    const detail = tab.report?.warning;
    if (!detail) return go();
    confirmFirst(
      app,
      { question: "Some players are not resolved", detail, yes: "Download anyway", careful: true },
      go,
    );
  };
  const [base, query] = tab.course
    ? [tab.url, recall(EACH_CLASS) ? "?each_class" : ""]
    : [`/console/classes/${report.code}`, ""];
  const files = Object.entries(SITES).map(([format, [site, advice]]) => {
    const { written, unwritten, match_by } = report.gradebooks[format];
    const label = `File for ${site}`;
    const next = match_by ? `Map them by “${match_by}”.` : advice;
    const detail = `${counted(written, "student")}${written && next ? `. ${next}` : ""}`;
    return html`
      ${
        written
          ? downloadLink(app, `${base}/export.${format}${query}`, label, detail, warnFirst)
          : html`<button class="button download" disabled>${label} <small class="muted">${detail}</small></button>`
      }
      ${unwritten ? missing(app, report, format, `${unwritten} not in the ${site} file`) : nothing}`;
  });
  return html`<section class="card stack rule" aria-label="Gradebook">
    <h2>Gradebook</h2>
    ${tab.course ? columnChoice() : nothing}
    <p class="muted">${secondImport(report)}</p>
    ${report.warning ? html`<p class="problem">${report.warning}</p>` : nothing}
    ${files}
  </section>`;
}

function columnChoice() {
  /** @type {(value: boolean, label: string) => unknown} */
  const choice = (value, label) =>
    html`<label class="check"><input type="radio" name="columns" .checked=${Boolean(recall(EACH_CLASS)) === value} @change=${() => remember(EACH_CLASS, value)}> ${label}</label>`;
  return html`<fieldset aria-label="Columns">${choice(false, "One column for the term")} ${choice(true, "A column for each class")}</fieldset>`;
}

/** @param {ScoreReport} report What importing another file would do. */
function secondImport({ rule }) {
  if (tab.course && recall(EACH_CLASS))
    return "Each column has its class's date and code, so a later file replaces only that class's scores. Nothing is dropped.";
  if (rule.item_typed) return `Importing replaces the scores in any column called “${rule.item}”.`;
  return tab.course
    ? "After another class, a file makes a new column. To keep one column up to date, type a name under “Gradebook column”."
    : "The column has this class's date and code, so it replaces no other class's scores.";
}

/**
 * @param {App} app
 * @param {ScoreReport} report
 * @param {string} format
 * @param {string} title
 */
function missing(app, { names }, format, title) {
  const items = names?.unwritten[format].map(
    ({ player, who, score, reason }) =>
      html`<li><b>${[player, who].filter(Boolean).join(", ")}</b>${score === null ? nothing : ` (score ${score})`} <span class="muted">${reason}</span></li>`,
  );
  return html`
    <details class="missing">
      <summary>${title}</summary>
      ${
        items
          ? html`<ul class="plain-list stack scrolling" tabindex="0">${items}</ul>`
          : html`<button class="quiet" @click=${() => showNames(app, true)}>Show who they are</button>`
      }
    </details>`;
}
