// A class's roster, or a course's: uploading one, and whether phones ask for an ID.

import { confirmFirst } from "../../common/dialog.js";
import { counted } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { SAVING, setting } from "../setting.js";
import { fileButton } from "../uploads.js";
import { preview } from "./preview.js";
import { change, tab, upload } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { ScoreReport } from "./report.js" */

const ASK_REMOVE = {
  question: "Stop using this roster?",
  detail: "What students typed is kept, and matches any roster that you upload later.",
  yes: "Stop using it",
};

/**
 * @param {App} app
 * @param {ScoreReport} report
 */
export function fileCard(app, report) {
  const asks = app.views.class.settings.ask_identity;
  const save = (/** @type {boolean} */ ask_identity) => app.send({ type: "configure", ask_identity }, SAVING);
  const remove = () => change(app, { type: "use_roster", upload: null }, "The class has no roster now.");
  const choose = fileButton(
    report.enrolled ? "Upload another" : "Upload a roster",
    (file) => upload(app, file),
    report.enrolled || tab.upload ? "" : "primary",
  );
  const asking = html`
    <label class="check">
      <input type="checkbox" ${setting(app, asks, save)}> Ask students for their ID or e-mail address
    </label>
    ${report.enrolled && !asks ? html`<p class="problem">Students are matched by what they type, so tick this box too.</p>` : nothing}`;
  const state = report.enrolled
    ? `${counted(report.enrolled, "student")} on the roster.${tab.course ? " Upload it again as they add and drop." : ""}`
    : `${tab.course ? "A club needs none. For grades, export" : "Export"} your gradebook from Canvas, Moodle, Blackboard or Brightspace, or use a list of your own, as CSV or Excel.`;
  return html`
    <section class="card stack" aria-label="Roster">
      <div class="spread wrapping">
        <h2>Roster</h2>
        <div class="row">
          ${report.enrolled && !tab.course ? html`<button class="quiet" @click=${() => confirmFirst(app, ASK_REMOVE, remove)}>Stop using it</button>` : nothing}
          ${choose}
        </div>
      </div>
      <p class="muted" role="status">${tab.reading ? `Reading ${tab.reading.file.name}…` : state}</p>
      <p class="problem" role="alert">${tab.uploadProblem || nothing}</p>
      ${tab.upload ? preview(app, tab.upload) : nothing}
      ${tab.course && (report.enrolled || tab.course !== app.views.console.course) ? nothing : asking}
    </section>`;
}
