// Signing the instructor's own phone in, so that notes and answers need not be on a mirrored screen.

import { confirmFirst, dialog } from "../common/dialog.js";
import { html } from "../common/lit.js";
import { ask } from "./http.js";

/** @import { App } from "../common/app.js" */

const WARNING = {
  question: "Is this screen off the projector?",
  detail:
    "The next screen has a QR code that gives this console to whoever scans it first. Students must not see it.",
  yes: "Only I can see it",
};

/** @param {App} app */
export function phoneConsoleButton(app) {
  return html`<button @click=${() => confirmFirst(app, WARNING, () => app.attempt(() => showCode(app)))}>Open the console on my phone</button>`;
}

/** @param {App} app */
async function showCode(app) {
  const { url, svg, minutes } = await ask("/console/phone-link", { method: "POST" });
  // The page's policy allows no image that has no address, so the code is drawn in place.
  const code = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const body = html`
    <a class="sign-in-code" href=${url} aria-label="The link in the QR code">${code}</a>
    <p>Scan it with your own phone. It works once, within ${minutes} minutes.</p>
    <p class="muted">If a student gets there first, press <b>Sign out other browsers</b> under Settings.</p>`;
  app.show(() => dialog(app, "The console on your phone", body));
}
