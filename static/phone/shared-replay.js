// The replay that a host steps through on every phone at the table.

import { html, nothing } from "../common/lit.js";
import { replayFrame } from "./analysis.js";

/** @import { App } from "../common/app.js" */
/** @import { OwnTable } from "../common/hosted-views.js" */

// A replay that is playing moves faster than anyone need follow it.
const SEND_EVERY_MS = 250;

/** Whether this page has opened the showing that is under way, so that somebody who closes it is left alone. */
let opened = false;
let hostsStep = 0;
let sending = false;

/**
 * @param {App} app
 * @param {OwnTable} table
 */
export function sharedReplayButton(app, table) {
  const { me, class: room } = app.views;
  if (room.phase !== "results") return nothing;
  if (table.replay_step !== null)
    return html`<button @click=${() => app.show(sharedReplay)}>Back to the host’s replay</button>`;
  const start = () => app.send({ type: "show_replay", step: 0 });
  return table.host === me.id ? html`<button @click=${start}>Replay it on every phone</button>` : nothing;
}

/** @param {App} app Opens and closes the replay with the host. Call it on every draw. */
export function followSharedReplay(app) {
  const { hosted } = app.views.class;
  const step = hosted?.replay_step ?? null;
  if (step === null) {
    opened = false;
    if (app.dialog === sharedReplay) app.dialog = null;
  } else if (!opened) {
    [opened, hostsStep] = [true, step];
    app.show(sharedReplay);
  } else if (hosted?.host === app.views.me.id) {
    const wanted = app.dialog === sharedReplay ? hostsStep : null;
    if (wanted !== step) sendStep(app, wanted);
  }
}

/** @type {(app: App, step: number | null) => Promise<void>} */
async function sendStep(app, step) {
  if (sending) return;
  sending = true;
  await app.link.send({ type: "show_replay", step });
  setTimeout(() => {
    sending = false;
    app.draw();
  }, SEND_EVERY_MS);
}

/** @param {App} app */
function sharedReplay(app) {
  const { me, class: room } = app.views;
  const table = /** @type {OwnTable} */ (room.hosted);
  const leads = table.host === me.id;
  const onStep = (/** @type {number} */ step) => {
    hostsStep = step;
    app.draw();
  };
  return replayFrame(app, `hand=${room.hand?.number}&table=${table.number}`, {
    role: leads ? "leads" : "follows",
    step: leads ? hostsStep : Number(table.replay_step),
    onStep,
  });
}
