// Starting a rehearsal, setting its clock, and leaving it for the real class.

import { html, nothing } from "../common/lit.js";
import { switchClass } from "./switch-class.js";

/** @import { App } from "../common/app.js" */

const BOTS = 30;
const SPEEDS = [1, 3, 10];

/** @param {App} app */
export function rehearsalButton(app) {
  return html`<button @click=${() => switchClass(app, { type: "new_class", bots: BOTS })}>Rehearse with ${BOTS} bots</button>`;
}

/** @param {App} app It is on every tab, so that nobody teaches a real class in a rehearsal. */
export function rehearsalStrip(app) {
  const { rehearsal, settings, phase } = app.views.class;
  if (!rehearsal || phase === "ended") return nothing;
  const { classes, real_class } = app.views.console;
  const waiting = classes.find(({ code }) => code === real_class);
  const choice = (/** @type {number} */ speed) => html`
    <button aria-pressed=${settings.speed === speed} @click=${() => app.send({ type: "configure", speed })}>
      ${speed === 1 ? "Real time" : `${speed}× speed`}
    </button>`;
  return html`
    <section class="card spread wrapping rehearsal" aria-label="Rehearsal">
      <p><b>This is a rehearsal.</b> It never counts for grades.${waiting ? ` ${waiting.title || "Your real class"} waits as you left it.` : ""}</p>
      <div class="row" role="group" aria-label="Clock">${SPEEDS.map(choice)}</div>
      <button @click=${() => switchClass(app, { type: "leave_rehearsal" })}>Start the real class</button>
    </section>`;
}
