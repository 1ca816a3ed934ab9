// The panel at the top of the console: where things stand, the next action, and the others.

import { html, repeatBy } from "../common/lit.js";
import { PROJECTOR_WINDOW } from "../common/projector-window.js";
import { members } from "../common/room.js";

/** @import { Action } from "../common/actions.js" */
/** @import { App } from "../common/app.js" */

/**
 * Until somebody has joined, the next action is to show the QR code.
 * @param {App} app
 * @param {unknown[]} words A title, a line under it, and perhaps a clock.
 * @param {Action[]} actions
 */
export function nowCard(app, [title, detail, clock], actions) {
  const { code, phase } = app.views.class;
  const button = (/** @type {Action} */ { label, run, disabled }, look = "") =>
    html`<button class=${look} ?disabled=${disabled || !app.link.online} @click=${run}>${label}</button>`;
  const empty =
    phase === "lobby" && app.views.class.settings.dealing !== "alone" && !members(app.views).length;
  const next = empty
    ? html`<a class="button primary next" href="/projector/${code}" target=${PROJECTOR_WINDOW}>Show the QR code</a>`
    : button(actions[0], "primary next");
  return html`
    <section class="card now" aria-label="Now">
      <div><h2>${title}</h2><p class="muted">${detail}</p></div>
      ${clock}${next}<div class="row others">${repeatBy(actions.slice(empty ? 0 : 1), "key", (each) => button(each))}</div>
    </section>`;
}
