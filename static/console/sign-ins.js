// Taking back the sign-ins of other browsers.

import { confirmFirst } from "../common/dialog.js";
import { html, nothing } from "../common/lit.js";
import { phoneConsoleButton } from "./phone-console.js";

const WORDS = {
  question: "Sign out all other browsers?",
  detail:
    "This one stays signed in. Assistants are signed out too, and links that have not been used yet stop working.",
  yes: "Sign them out",
};

/** @param {import("../common/app.js").App} app */
export function signInsCard(app) {
  const ask = (/** @type {SubmitEvent} */ event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    confirmFirst(app, WORDS, () => form.submit());
  };
  const signOut = html`
    <form class="field" method="post" action="/console/sign-out-others" @submit=${ask}>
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
