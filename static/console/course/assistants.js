// Links that let an assistant or a colleague into one course.

import { confirmFirst, dialog, formDialog } from "../../common/dialog.js";
import { html, nothing, repeatBy } from "../../common/lit.js";
import { ask } from "../http.js";
import { inputOf } from "../setting.js";

/** @import { App } from "../../common/app.js" */
/** @import { StoredCourse } from "../views.js" */

/** @type {(app: App, course: StoredCourse) => unknown} */
export function assistantsCard(app, { code, invitations }) {
  const row = (/** @type {StoredCourse["invitations"][0]} */ { invitation, label, used }) => {
    const words = {
      question: `Revoke the link for ${label}?`,
      detail: used
        ? "They are signed out at once. A class that they are running goes on."
        : "It stops working.",
      yes: "Revoke it",
    };
    const revoke = () =>
      app.send({ type: "revoke_invitation", course: code, invitation }, { done: "Revoked." });
    return html`
      <li class="spread wrapping unplaced">
        <p><bdi>${label}</bdi> <span class="tag">${used ? "signed in" : "not used yet"}</span></p>
        <button @click=${() => confirmFirst(app, words, revoke)}>Revoke<span class="unseen">: ${label}</span></button>
      </li>`;
  };
  return html`
    <section class="card stack" aria-label="Assistants and colleagues">
      <div class="spread wrapping">
        <h2>Assistants and colleagues</h2>
        <button @click=${() => app.show(() => linkDialog(app, code))}>Make a link</button>
      </div>
      <p class="muted">A link lets one person run, grade and export this course. They see no other, and can delete nothing.</p>
      ${invitations.length ? html`<ul class="plain-list">${repeatBy(invitations, "invitation", row)}</ul>` : nothing}
    </section>`;
}

/** @type {(app: App, course: string) => unknown} */
function linkDialog(app, course) {
  const fields = html`
    <label class="field">Who is it for? <input name="label" maxlength="60" required data-focus></label>
    <p class="muted">Whoever opens it first gets this course's console, so keep the next screen off the projector.</p>`;
  return formDialog(app, { title: "Make a link", fields, submit: "Show the link" }, ({ label }) =>
    app.attempt(async () => {
      const query = new URLSearchParams({ label });
      const { url, days } = await ask(`/console/courses/${course}/invitations?${query}`, { method: "POST" });
      app.show(() => dialog(app, `The link for ${label}`, link(app, url, days)));
    }),
  );
}

/** @type {(app: App, url: string, days: number) => unknown} */
function link(app, url, days) {
  const select = (/** @type {Event} */ event) => inputOf(event).select();
  return html`
    <input readonly aria-label="The link" value=${url} data-focus @focus=${select}>
    <p>Copy it now, since Pit does not keep it. It works once, within ${days} days.</p>
    ${app.views.console.network.public_url ? nothing : html`<p class="muted">It leads to the address that this computer has today. If that changes, make another.</p>`}`;
}
