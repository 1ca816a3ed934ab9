// A student's private recap of the class, on the phone and as a file to keep.

import { dialog } from "../common/dialog.js";
import { dollars } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { isInHand } from "../common/room.js";
import { analysed, replayButton } from "./analysis.js";
import { courseLink, courseResults } from "./course.js";
import { recapSections, savePage } from "./recap-sections.js";
import { withRank } from "./standing.js";
import { summaryOf } from "./summary.js";

/** @import { App } from "../common/app.js" */
/** @import { Summary } from "./summary.js" */
/** @import { Recap } from "./analysis.js" */

/** @param {App} app */
export function recapButton(app) {
  const { finished_hands } = app.views.class;
  const { hands_played, rank } = app.views.me;
  const hasOne = hands_played === undefined ? finished_hands.length : rank;
  if (!hasOne || isInHand(app.views)) return nothing;
  return html`<button @click=${() => app.show(() => dialog(app, "Your recap", html`${recap(app, true)} ${toCourse(app)}`))}>Your recap</button>`;
}

/** @param {App} app In a course, what there is to save is the whole term. */
export function finalRecap(app) {
  const { course, name, finished_hands, rank, bank_cents } = /** @type {Summary} */ (summaryOf(app));
  return html`
    ${course ? courseResults(app, course, `${name} ${finished_hands} ${bank_cents}`) : nothing}
    ${finished_hands.length || rank ? recap(app, !course) : nothing}`;
}

/** @param {App} app */
function toCourse(app) {
  const course = summaryOf(app)?.course;
  return course ? courseLink(course) : nothing;
}

/** @type {(app: App, maySave: boolean) => unknown} */
function recap(app, maySave) {
  const saving = (/** @type {Recap} */ own) => html`
    <button class="primary" @click=${() => save(app, own)}>Save your recap</button>
    <p class="centred muted">A saved copy opens anywhere, without Pit.</p>`;
  return analysed(app, null, (own) =>
    own.hands.length
      ? html`
        ${maySave ? saving(own) : nothing}
        ${recapSections(own, (played) => replayButton(app, played, played.hosted ? "Replay it" : undefined))}`
      : html`<p class="card muted">You have not played a hand in this class.</p>`,
  );
}

/** @type {(app: App, own: Recap) => void} */
function save(app, own) {
  const me = /** @type {Summary} */ (summaryOf(app));
  const content = html`
    <div>
      <h1>${me.name}’s recap</h1>
      <p class="muted">${me.title || `Class ${me.code}`} · bank ${withRank(dollars(me.bank_cents), me)}</p>
    </div>
    ${recapSections(own, () => nothing)}`;
  savePage(`${me.name} · Pit recap`, `pit-recap-${me.code}.html`, content);
}
