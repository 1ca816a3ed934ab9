// Signing the instructor's own phone in, and taking back the sign-ins of other browsers.

import { confirmFirst, dialog } from "../common/dialog.js";
import { html, nothing } from "../common/lit.js";
import { ask } from "./http.js";

/** @import { App } from "../common/app.js" */

const ASK_PRIVATE = {
  question: "Is this screen off the projector?",
  detail:
    "The next screen has a QR code that gives this console to whoever scans it first. Students must not see it.",
  yes: "Only I can see it",
};
const ASK_SIGN_OUT = {
  question: "Sign out all other browsers?",
  detail:
    "This one stays signed in. Assistants are signed out too, and links that have not been used yet stop working.",
  yes: "Sign them out",
};

/** @param {App} app */
export function signInsCard(app) {
  const askFirst = (/** @type {SubmitEvent} */ event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    confirmFirst(app, ASK_SIGN_OUT, () => form.submit());
  };
  const signOut = html`
    <form class="field" method="post" action="/console/sign-out-others" @submit=${askFirst}>
      <button>Sign out other browsers</button>
    </form>`;
  return html`
    <div class="card field">
      <b>Sign-ins</b>
      <span class="muted">A browser stays signed in for a year, even on a lecture hall's computer.</span>
      ${phoneConsoleButton(app)}
      ${app.views.console.is_owner ? signOut : nothing}
    </div>`;
}

/** @param {App} app On a phone, notes and answers are off any mirrored screen. */
export function phoneConsoleButton(app) {
  return html`<button @click=${() => confirmFirst(app, ASK_PRIVATE, () => app.attempt(() => showCode(app)))}>Open the console on my phone</button>`;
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
