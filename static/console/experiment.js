// A split room and matched deals, as the console shows them.

import { html, nothing } from "../common/lit.js";
import { isInHand, studentsDeal } from "../common/room.js";

/** @import { App } from "../common/app.js" */
/** @import { ClassView } from "../common/views.js" */

/** @param {App} app What is being compared, and before a deal which tables can be matched. */
export function experimentStrip(app) {
  const room = app.views.class;
  const note = isInHand(app.views) ? nothing : matchingNote(app);
  if (room.phase === "ended" || studentsDeal(app.views) || (!room.split && note === nothing)) return nothing;
  return html`
    <section class="card spread wrapping experiment" aria-label="Experiment">
      ${room.split ? html`<div class="row"><b>The room is split</b>${sides(room)}</div>` : nothing} ${note}
    </section>`;
}

/** @param {Pick<ClassView, "rules" | "split">} variants */
export function sides({ rules, split }) {
  return html`<p><span class="tag">A</span> ${rules.name} <span class="tag">B</span> ${split?.name}</p>`;
}

/** @param {App} app */
export function matchingNote(app) {
  const { matching } = app.views.people;
  return matching ? html`<p><b>Same cards:</b> ${matching}</p>` : nothing;
}
