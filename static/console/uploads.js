// Choosing a file, sending it, and saying why it was refused.

import { dialog } from "../common/dialog.js";
import { html } from "../common/lit.js";
import { post } from "./http.js";
import { inputOf } from "./setting.js";

/**
 * @param {string} label
 * @param {(file: File) => unknown} use
 */
export function fileButton(label, use, look = "") {
  const browse = (/** @type {Event} */ event) =>
    /** @type {HTMLElement} */ (inputOf(event).nextElementSibling).click();
  const picked = (/** @type {Event} */ event) => {
    const input = inputOf(event);
    if (input.files?.length) use(input.files[0]);
    // Emptied, so that the same file can be chosen again once it is mended.
    input.value = "";
  };
  return html`<button class=${look} @click=${browse}>${label}</button><input type="file" hidden @change=${picked}>`;
}

/**
 * One byte past the limit is enough for the server to refuse a file, however large it is.
 * @param {string} url
 * @param {File} file
 * @param {number} limit
 * @param {Record<string, string>} [more] The rest of the query.
 */
export function sendFile(url, file, limit, more = {}) {
  const query = new URLSearchParams({ ...more, file: file.name });
  return post(`${url}?${query}`, "application/octet-stream", file.slice(0, limit + 1));
}

/**
 * @param {import("../common/app.js").App} app
 * @param {unknown} error Its message has a line for each problem.
 */
export function showRefusal(app, error) {
  const lines = /** @type {Error} */ (error).message.split("\n");
  const body = html`${lines.map((line) => html`<p class="problem">${line}</p>`)}<p>Nothing has changed.</p>`;
  app.show(() => dialog(app, "That file cannot be used", body));
}
