// The files for the gradebook, and who is missing from each.

import { counted } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { downloadLink } from "../downloads.js";
import { showNames } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { Report } from "./report.js" */

const SITES = { canvas: "Canvas", moodle: "Moodle" };

/**
 * @param {App} app
 * @param {Report} report
 */
export function downloadCard(app, report) {
  const files = Object.entries(SITES).map(([format, site]) => {
    const { written, unwritten, match_by } = report.gradebooks[format];
    const label = `File for ${site}`;
    const detail = `${counted(written, "student")}${written && match_by ? `. Map them by “${match_by}”.` : ""}`;
    return html`
      ${
        written
          ? downloadLink(app, `/console/classes/${report.code}/export.${format}`, label, detail)
          : html`<button class="button download" disabled>${label} <small class="muted">${detail}</small></button>`
      }
      ${unwritten ? missing(app, report, format, `${unwritten} not in the ${site} file`) : nothing}`;
  });
  return html`<section class="card stack" aria-label="Gradebook"><h2>Gradebook</h2>${files}</section>`;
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
