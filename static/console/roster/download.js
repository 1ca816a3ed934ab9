// The files for the gradebook, and who is missing from each.

import { confirmFirst } from "../../common/dialog.js";
import { counted } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { downloadLink } from "../downloads.js";
import { refresh, showNames, tab } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { Report } from "./report.js" */

const SITES = { canvas: "Canvas", moodle: "Moodle" };

/**
 * @param {App} app
 * @param {Report} report
 */
export function downloadCard(app, report) {
  // The report may be seconds old, and somebody may have joined since.
  const warnFirst = async (/** @type {() => unknown} */ go) => {
    if (report.rule.zero_for_absent) await refresh(app);
    const detail = tab.report?.warning;
    if (!detail) return go();
    confirmFirst(
      app,
      { question: "Some players are not resolved", detail, yes: "Download anyway", careful: true },
      go,
    );
  };
  const files = Object.entries(SITES).map(([format, site]) => {
    const { written, unwritten, match_by } = report.gradebooks[format];
    const label = `File for ${site}`;
    const detail = `${counted(written, "student")}${written && match_by ? `. Map them by “${match_by}”.` : ""}`;
    return html`
      ${
        written
          ? downloadLink(app, `/console/classes/${report.code}/export.${format}`, label, detail, warnFirst)
          : html`<button class="button download" disabled>${label} <small class="muted">${detail}</small></button>`
      }
      ${unwritten ? missing(app, report, format, `${unwritten} not in the ${site} file`) : nothing}`;
  });
  return html`<section class="card stack" aria-label="Gradebook">
    <h2>Gradebook</h2>
    ${report.warning ? html`<p class="problem">${report.warning}</p>` : nothing}
    ${files}
  </section>`;
}

/**
 * @param {App} app
 * @param {Report} report
 * @param {string} format
 * @param {string} title
 */
function missing(app, { names }, format, title) {
  const items = names?.unwritten[format].map(
    ({ player, who, score, reason }) =>
      html`<li><b>${[player, who].filter(Boolean).join(", ")}</b> (score ${score}) <span class="muted">${reason}</span></li>`,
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
