// Every stored class: reopen, debrief, download, delete.

import { confirmFirst, dialog } from "../common/dialog.js";
import { counted } from "../common/format.js";
import { html, nothing, repeat } from "../common/lit.js";
import { rehearsalButtons } from "./rehearsal.js";
import { downloads } from "./results.js";
import { switchClass, whoIsHere } from "./switch-class.js";

/** @import { App } from "../common/app.js" */
/** @import { StoredClass } from "../common/views.js" */

/** @param {App} app */
export function pastClasses(app) {
  return html`
    <section class="stack">
      <div class="spread wrapping">
        <h2>All classes</h2>
        <div class="row">
          <button @click=${() => switchClass(app, { type: "new_class" })}>Start a new class</button>
          ${rehearsalButtons(app)}
        </div>
      </div>
      ${repeat(
        app.views.console.classes,
        ({ code }) => code,
        (stored) => classCard(app, stored),
      )}
    </section>`;
}

/**
 * @param {App} app
 * @param {StoredClass} stored
 */
function classCard(app, { code, title, opened_at, rehearsal, ended, students, hands }) {
  const name = title || `Class ${code}`;
  const isOpen = code === app.views.class.code;
  const day = new Date(opened_at * 1000).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const tags = [isOpen && "open now", rehearsal && "rehearsal", ended && "ended"].filter(Boolean);
  const askDelete = () => {
    if (!app.views.console.classes.some((each) => each.code === code)) return "It has been deleted already.";
    const here = isOpen ? whoIsHere(app.views) : "";
    return {
      question: `Delete ${name}${here ? ", which is in use" : ""}?`,
      detail: `${here} Its students, hands and results are erased for good. Download anything that you need first.`,
      yes: "Delete for good",
      careful: true,
    };
  };
  const files = () => html`${downloads(app, code)}<p role="status">${app.notice?.text}</p>`;
  const results = html`
    <a class="button" href="/debrief/${code}" target="pit-projector">Debrief</a>
    <button @click=${() => app.show(() => dialog(app, `Download ${name}`, files()))}>Download</button>`;
  return html`
    <section class="card spread wrapping" aria-label=${name}>
      <div>
        <h3>${name} ${tags.map((tag) => html`<span class="tag">${tag}</span> `)}</h3>
        <p class="muted">${day} · ${code} · ${counted(students, "player")} · ${counted(hands, "hand")}</p>
      </div>
      <div class="row">
        ${isOpen ? nothing : html`<button @click=${() => switchClass(app, { type: "open_class", code })}>Reopen</button>`}
        ${hands ? results : nothing}
        <button @click=${() => confirmFirst(app, askDelete, () => app.send({ type: "delete_class", code }))}>Delete</button>
      </div>
    </section>`;
}
