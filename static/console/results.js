// The standings in full, and the files to take away.

import { confirmFirst } from "../common/dialog.js";
import { botLabel, counted, dollars, signedDollars } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { AVERAGE, isInHand, standings, studentsDeal } from "../common/room.js";
import { downloadList } from "./downloads.js";

/** @import { App } from "../common/app.js" */

const DOWNLOADS = {
  html: ["Report", "Opens in a browser, and prints to PDF"],
  pptx: ["Debrief as PowerPoint", "Charts that you can edit, with notes"],
  students: ["Data for students", "Safe to hand out: no names, answers or grades"],
  xlsx: ["Excel workbook", "Standings, hands, trades and quotes"],
  csv: ["Trades as CSV", "A row for each trade"],
  json: ["Hands as JSON", "Every hand in full"],
};

/** @param {App} app */
export function resultsTab(app) {
  const { code, finished_hands } = app.views.class;
  const byAverage = app.views.people.ranked_by === "average";
  const rows = standings(app.views).map(
    ({ rank, name, bot, bank_cents, hands, average_cents }) => html`
      <tr>
        <td>${rank}</td>
        <th scope="row">
          <bdi>${name}</bdi>${botLabel(bot)}
          ${byAverage ? html`<br><small class="muted">${counted(hands, "hand")} · bank ${dollars(bank_cents)}</small>` : nothing}
        </th>
        <td class="figure">${byAverage ? signedDollars(average_cents) : dollars(bank_cents)}</td>
      </tr>`,
  );
  const table = html`
    ${byAverage ? html`<p class="muted">Students have played different numbers of hands, so the score is ${AVERAGE}.</p>` : nothing}
    <table class="listing">
      <tr><th scope="col" class="rank">Rank</th><th scope="col">Name</th><th scope="col" class="figure">${byAverage ? "Score" : "Bank"}</th></tr>
      ${rows}
    </table>`;
  return html`
    <div class="columns">
      <section class="card stack">
        <div class="spread"><h2>Standings</h2>${finished_hands.length ? html`<a class="button" href="/replay/${code}">Replay a hand</a>` : nothing}</div>
        ${strikeOffer(app)}
        ${rows.length ? table : html`<p class="muted">They appear after the first hand for money.</p>`}
      </section>
      <section class="card stack">
        <h2>Download</h2>
        ${downloads(app, code)}
        <p class="muted">Grades, as a file for your gradebook, are under <a href="#roster">${app.views.console.course ? "Course" : "Roster"}</a>.</p>
      </section>
    </div>`;
}

/** @param {App} app The way to take back the latest finished hand. */
function strikeOffer(app) {
  const latest = () => app.views.class.finished_hands.slice(-1)[0];
  const number = latest();
  if (!number || isInHand(app.views) || studentsDeal(app.views)) return nothing;
  const words = () =>
    latest() !== number || isInHand(app.views)
      ? `Hand ${number} can no longer be struck: the class has moved on.`
      : {
          question: `Strike hand ${number}?`,
          detail:
            "At every table, each bank goes back to what it was before this hand. The hand is left out of the " +
            "grades, the debrief, replays and downloads. This cannot be undone.",
          yes: "Strike the hand",
          careful: true,
        };
  const strike = () =>
    app.send({ type: "strike_hand", number }, { done: `Hand ${number} no longer counts.` });
  return html`
    <div class="spread wrapping">
      <p class="muted">If the last hand was spoilt, by collusion for example, you can take it back.</p>
      <button @click=${() => confirmFirst(app, words, strike)}>Strike hand ${number}…</button>
    </div>`;
}

/**
 * @param {App} app
 * @param {string} code
 */
export function downloads(app, code) {
  return downloadList(app, `/console/classes/${code}`, DOWNLOADS);
}
