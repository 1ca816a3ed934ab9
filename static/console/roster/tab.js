// The Roster tab: from a class list to a file for the gradebook.

import { html, nothing } from "../../common/lit.js";
import { downloadCard } from "./download.js";
import { fileCard } from "./file.js";
import { peopleCard } from "./people.js";
import { follow, tab } from "./report.js";
import { ruleCard } from "./rule.js";

/** @import { App } from "../../common/app.js" */

/** @param {App} app */
export function rosterTab(app) {
  follow(app);
  const { report } = tab;
  const rehearsal = app.views.class.rehearsal ? "This is a rehearsal, so nobody in it gets a grade." : "";
  return html`
    <p class="problem" role="alert">${tab.problem || rehearsal || nothing}</p>
    ${
      report
        ? html`
          <div class="roster">
            <div class="stack">${fileCard(app, report)} ${peopleCard(app, report)}</div>
            <div class="stack">${downloadCard(app, report)} ${ruleCard(app, report)}</div>
          </div>`
        : html`<p class="muted" role="status">Counting who took part…</p>`
    }`;
}
