// Modal dialogs. Safari has <dialog> only from 15.4 on, so the focus is held inside them here.

import { html, nothing } from "./lit.js";

/** @import { App } from "./app.js" */

const FOCUSABLE = "a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary";

customElements.define(
  "pit-dialog",
  class extends HTMLElement {
    /** @type {unknown} */
    content = undefined;

    connectedCallback() {
      this.addEventListener("keydown", (event) => event.key === "Tab" && this.wrapFocus(event));
    }

    /** @param {unknown} content One dialog may give way to another in this frame, and the focus must follow. */
    set showing(content) {
      if (content === this.content) return;
      this.content = content;
      this.scrollTop = 0;
      queueMicrotask(() => /** @type {HTMLElement} */ (this.querySelector("[data-focus]") ?? this).focus());
    }

    /** @param {KeyboardEvent} event */
    wrapFocus(event) {
      const stops = /** @type {HTMLElement[]} */ (Array.from(this.querySelectorAll(FOCUSABLE)));
      if (event.shiftKey) stops.reverse();
      if (event.target === stops[stops.length - 1] || event.target === this) {
        event.preventDefault();
        stops[0].focus();
      }
    }
  },
);

/**
 * The frame for what is passed to `app.show`. An element marked `data-focus` gets the focus.
 * @param {App} app
 * @param {unknown} title
 * @param {unknown} body
 */
export function dialog(app, title, body, { hasCancel = false } = {}) {
  const close = () => app.show(null);
  return html`
    <div class="backdrop" @click=${(/** @type {Event} */ event) => event.target === event.currentTarget && close()}>
      <pit-dialog
        class="dialog stack" role="dialog" aria-modal="true" aria-labelledby="dialog-title" tabindex="-1"
        .showing=${app.dialog}
        @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close()}
      >
        <div class="spread">
          <h2 id="dialog-title">${title}</h2>
          ${hasCancel ? nothing : html`<button class="quiet" @click=${close}>Close</button>`}
        </div>
        ${body}
      </pit-dialog>
    </div>`;
}

/**
 * @typedef {object} Words What a confirmation says.
 * @property {string} question
 * @property {string} detail
 * @property {string} yes
 * @property {{label: string, run: () => unknown}} [instead] Another way to the same end.
 * @property {boolean} [careful] Cancel has the focus, so that a stray key loses nothing.
 */

/**
 * Asks before something that cannot be undone. It lapses if another class is opened meanwhile.
 * @param {App} app
 * @param {Words | (() => Words | string)} words A function is asked again whenever anything changes. Once the
 *   question no longer applies, it gives the reason.
 * @param {() => unknown} act
 */
export function confirmFirst(app, words, act) {
  const { code } = app.views.class;
  let lapsed = "";
  const wordsNow = () => {
    if (app.views.class.code !== code) lapsed ||= "Another class has been opened since you were asked.";
    const now = lapsed || (typeof words === "function" ? words() : words);
    if (typeof now === "string") lapsed = now;
    return now;
  };
  const confirming = (/** @type {() => unknown} */ run) => () => {
    if (typeof wordsNow() === "string") return;
    app.show(null);
    run();
  };
  app.show(() => {
    const now = wordsNow();
    if (typeof now === "string") return dialog(app, "Nothing was done", html`<p role="alert">${now}</p>`);
    return dialog(
      app,
      now.question,
      html`
        <p>${now.detail}</p>
        <div class="row">
          <button class="primary" ?data-focus=${!now.careful} @click=${confirming(act)}>${now.yes}</button>
          ${now.instead ? html`<button @click=${confirming(now.instead.run)}>${now.instead.label}</button>` : nothing}
          <button ?data-focus=${now.careful} @click=${() => app.show(null)}>Cancel</button>
        </div>`,
      { hasCancel: true },
    );
  });
}

/** @param {App} app Why the latest action was refused. It takes no room until then. */
export function problemLine(app) {
  return html`<p class="problem" role="alert">${app.problem || nothing}</p>`;
}

/**
 * A dialog that is one form.
 * @param {App} app
 * @param {{title: string, fields: unknown, submit: string}} parts `submit` is its button's label.
 * @param {(fields: Record<string, string>) => unknown} act
 */
export function formDialog(app, { title, fields, submit }, act) {
  const button = html`<button class="primary ${app.role === "phone" ? "big" : ""}">${submit}</button>`;
  return dialog(
    app,
    title,
    html`<form class="stack" @submit=${submitting(act)}>${fields} ${problemLine(app)} ${button}</form>`,
  );
}

/**
 * A handler for a form's submit event that is given the fields' values.
 * @param {(fields: Record<string, string>) => unknown} act
 */
export function submitting(act) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    /** @type {Record<string, string>} */
    const fields = {};
    new FormData(/** @type {HTMLFormElement} */ (event.target)).forEach((value, name) => {
      fields[name] = String(value);
    });
    act(fields);
  };
}
