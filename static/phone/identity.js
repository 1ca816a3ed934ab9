// Asking a student who they are, for a class that is graded. What they type is never sent back to any screen.

import { formDialog } from "../common/dialog.js";
import { html, nothing } from "../common/lit.js";

/** @import { App } from "../common/app.js" */

const MAX_LENGTH = 120;

/** @param {App} app */
function isAsked({ views }) {
  return views.class.settings.ask_identity && !views.class.solo;
}

/** @param {boolean} alone Whether it is all that its form asks for. */
function field(alone) {
  return html`
    <label for="identity">Your student ID or university e-mail</label>
    <input id="identity" name="identity" inputmode="email" maxlength=${MAX_LENGTH} ?required=${alone} ?data-focus=${alone}
      aria-describedby="identity-why" autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false">
    <p id="identity-why" class="muted">It gets you credit for taking part. Only your instructor sees it.</p>`;
}

/** @param {App} app */
export function identityField(app) {
  return isAsked(app) ? field(false) : nothing;
}

/**
 * For whoever left it empty, or joined before the class began to ask.
 * @param {App} app
 */
export function identityReminder(app) {
  if (!isAsked(app) || app.views.me.identified) return nothing;
  return html`<button class="problem" @click=${() => app.show(identityDialog)}>Add your student ID to get credit</button>`;
}

/** @param {App} app */
export function identityMenuItem(app) {
  if (!isAsked(app) || !app.views.me.identified) return identityReminder(app);
  if (app.views.class.phase === "ended") return nothing;
  return html`<button @click=${() => app.show(identityDialog)}>Student ID saved. Change it</button>`;
}

/** @param {App} app */
function identityDialog(app) {
  return formDialog(app, { title: "Who are you?", fields: field(true), submit: "Save" }, ({ identity }) =>
    app.submit({ type: "identify", identity }),
  );
}
