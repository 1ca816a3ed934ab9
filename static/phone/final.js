// Once the class has ended, or has been put away or deleted.

import { dollars } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { courseLink } from "./course.js";
import { rejoinButton, welcomePage } from "./join.js";
import { finalRecap } from "./recap.js";
import { withRank } from "./standing.js";
import { summaryOf, summaryProblem } from "./summary.js";

/** @import { App } from "../common/app.js" */
/** @import { SummaryView } from "../common/views.js" */

/** @type {Partial<Record<SummaryView["status"], string>>} */
const WHY_NO_RESULT = {
  new: "This browser was not in this class. If you played, your result is on the phone that you played on.",
  moved: "A rejoin code moved your seat to another phone, so your result is there.",
  deleted: "Pit no longer holds this class, or anything about the people who were in it.",
};
// Only the projector tells the running class's code, so that an old link does not let anyone in.
const WAY_ON = html`<a class="button" href="/">Join another class</a>`;

/** @param {App} app For a phone that is out of a class that has ended, and for all once it is closed. */
export function finalScreen(app) {
  const summary = summaryOf(app);
  if (!summary) {
    const words = summaryProblem ? `${summaryProblem} Reload to try again.` : "Looking for your result…";
    return welcomePage(app, "", "This class is not running", html`<p role="status">${words}</p>${WAY_ON}`);
  }
  const { status, title, code, ended, course } = summary;
  if (status === "deleted") {
    return welcomePage(
      app,
      "",
      "This class has been deleted",
      html`<p>${WHY_NO_RESULT.deleted}</p>${WAY_ON}`,
    );
  }
  const whyNot = WHY_NO_RESULT[status];
  return welcomePage(
    app,
    title || `Class ${code}`,
    ended ? "The class has ended" : "This class is not running",
    html`
      ${ended ? nothing : html`<p>Your instructor has put it away. If they reopen it, this page comes back by itself.</p>`}
      ${whyNot ? html`<p>${whyNot}</p>` : html`<div class="centred stack"><b dir="auto">${summary.name}</b>${finalBank(summary)}</div>`}
      ${whyNot && app.views.class.phase !== "closed" ? rejoinButton(app) : nothing}
      ${whyNot && course ? courseLink(course, "Your results in this course") : nothing}
      ${course && !whyNot ? html`${finalRecap(app)} ${WAY_ON}` : html`${WAY_ON} ${whyNot ? nothing : finalRecap(app)}`}`,
  );
}

/** @param {Pick<SummaryView, "ended" | "bank_cents" | "rank" | "ranked">} summary */
export function finalBank({ ended, bank_cents, rank, ranked }) {
  return html`
    <p class="profit">${dollars(bank_cents)}</p>
    <p class="muted">${withRank(ended ? "Your final bank" : "Your bank so far", { rank, ranked })}</p>`;
}
