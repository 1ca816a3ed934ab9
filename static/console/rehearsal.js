// Starting a rehearsal, setting its clock, and leaving it for the real class.

import { html, nothing } from "../common/lit.js";
import { switchClass } from "./switch-class.js";

/** @import { App } from "../common/app.js" */

const BOTS = 30;
const FASTEST = 10;
const SPEEDS = [1, 3, FASTEST];

/** @param {App} app */
export function rehearsalButtons(app) {
  const rehearse = (speed = 1) =>
    switchClass(app, { type: "new_class", bots: BOTS }, { type: "configure", speed });
  return html`
    <button @click=${() => rehearse()}>Rehearse with ${BOTS} bots</button>
    <button @click=${() => rehearse(FASTEST)}>Rehearse ${FASTEST} times as fast</button>`;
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
