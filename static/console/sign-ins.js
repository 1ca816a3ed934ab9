// Taking back the sign-ins of other browsers.

import { confirmFirst } from "../common/dialog.js";
import { html } from "../common/lit.js";
import { phoneConsoleButton } from "./phone-console.js";

const WORDS = {
  question: "Sign out all other browsers?",
  detail: "This one stays signed in. Links that have not been used yet stop working.",
  yes: "Sign them out",
};

/** @param {import("../common/app.js").App} app */
export function signInsCard(app) {
  const ask = (/** @type {SubmitEvent} */ event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    confirmFirst(app, WORDS, () => form.submit());
  };
  return html`
    <div class="card field">
      <b>Sign-ins</b>
      <span class="muted">A browser stays signed in for a year, even on a lecture hall's computer.</span>
      ${phoneConsoleButton(app)}
      <form class="field" method="post" action="/console/sign-out-others" @submit=${ask}>
        <button>Sign out other browsers</button>
      </form>
    </div>`;
}
