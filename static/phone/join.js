// Before a student is in the class.

import { dialog, problemLine, submitting } from "../common/dialog.js";
import { html, nothing } from "../common/lit.js";
import { identityField } from "./identity.js";

/** @import { App } from "../common/app.js" */

const WHY_OUT = {
  left: "You have left this class. Your bank is kept if you come back.",
  removed: "The instructor has taken you out of this class.",
  banned: "The instructor has removed you from this class.",
};

/** @param {App} app */
export function joinScreen(app) {
  const { me, class: room } = app.views;
  const why = me.status === "new" || me.status === "in" ? "" : WHY_OUT[me.status];
  const open = me.status !== "banned" && room.phase !== "ended";
  return html`
    <main class="welcome" tabindex="-1">
      <div class="banner">
        <p>${room.settings.title || `Class ${room.code}`}</p>
        <h1>${room.rules.title}: ${room.rules.tagline}</h1>
      </div>
      <div class="stack">
        ${why ? html`<p>${why}</p>` : nothing}
        ${room.phase === "ended" ? html`<p>This class has ended.</p>` : nothing}
        ${open ? joinForm(app) : nothing}
        ${
          me.status === "banned"
            ? nothing
            : html`<button class="quiet" @click=${() => app.show(rejoinDialog)}>I have a rejoin code</button>`
        }
      </div>
    </main>`;
}

/** @param {App} app */
function joinForm(app) {
  const { settings, max_name_length } = app.views.class;
  const name = html`
    <label for="name">Your name, as the class will see it</label>
    <input id="name" name="name" dir="auto" required maxlength=${max_name_length} autocomplete="nickname">`;
  const alias = html`<p class="muted">You get a made-up name and play money. There is nothing to sign up for.</p>`;
  return html`
    <form class="stack" @submit=${submitting((fields) => app.send({ type: "join", ...fields }))}>
      ${settings.names === "typed" ? name : alias} ${identityField(app)}
      ${app.dialog ? nothing : problemLine(app)}
      <button class="primary big">Join</button>
    </form>`;
}

/** @param {App} app */
export function rejoinDialog(app) {
  const rejoin = submitting(async ({ code }) => {
    if ((await app.send({ type: "rejoin", code })).ok) app.show(null);
  });
  return dialog(
    app,
    "Get your seat back",
    html`
      <form class="stack" @submit=${rejoin}>
        <label for="code">The rejoin code from your other phone, or one from your instructor</label>
        <input id="code" name="code" class="code-input" data-focus required maxlength="20"
          autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false">
        ${problemLine(app)}
        <button class="primary big">Rejoin</button>
      </form>`,
  );
}
