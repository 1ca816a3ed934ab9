// The Roster tab: from a class list to a file for the gradebook.

import { html, nothing } from "../../common/lit.js";
import { newCourseButton } from "../course/manage.js";
import { downloadCard } from "./download.js";
import { fileCard } from "./file.js";
import { peopleCard } from "./people.js";
import { CLASS_REPORT, follow, tab } from "./report.js";
import { ruleCard } from "./rule.js";

/** @import { App } from "../../common/app.js" */
/** @import { Report } from "./report.js" */

/** @param {App} app */
export function rosterTab(app) {
  follow(app, app.views.class.code, CLASS_REPORT);
  const report = /** @type {Report | null} */ (tab.report);
  const rehearsal = app.views.class.rehearsal ? "This is a rehearsal, so nobody in it gets a grade." : "";
  return html`
    <p class="problem" role="alert">${tab.problem || rehearsal || nothing}</p>
    ${
      report
        ? html`
          <div class="roster columns">
            <div class="stack">${fileCard(app, report)} ${peopleCard(app, report)} ${courseOffer(app)}</div>
            <div class="stack">${downloadCard(app, report)} ${ruleCard(app, report)}</div>
          </div>`
        : html`<p class="muted" role="status">Counting who took part…</p>`
    }`;
}

/** @param {App} app */
function courseOffer(app) {
  if (app.views.console.courses.length) return nothing;
  return html`
    <section class="card spread wrapping" aria-label="A course">
      <p class="muted">Will these students play again? A course keeps one roster and one grade for the term.</p>
      ${newCourseButton(app, "Make a course")}
    </section>`;
}
