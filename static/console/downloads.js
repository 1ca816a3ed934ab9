// Links to a class's files, or a course's. A browser gives no sign until a file is made, so the page fetches it.

import { html, nothing } from "../common/lit.js";
import { saveFile } from "../common/save.js";
import { fetchFile } from "./http.js";

/** @import { App } from "../common/app.js" */

/** @type {Set<string>} The addresses of the files that are being made. */
const making = new Set();
let anonymous = false;

/**
 * @param {App} app
 * @param {string} base The address of the class or the course.
 * @param {Record<string, string[]>} formats Each one's label and detail.
 */
export function downloadList(app, base, formats) {
  return html`
    ${Object.entries(formats).map(([format, [label, detail]]) =>
      downloadLink(app, `${base}/export.${format}${anonymous ? "?anonymous" : ""}`, label, detail),
    )}
    <label class="check"><input type="checkbox" .checked=${anonymous} @change=${() => (anonymous = !anonymous)}> Leave out typed names and IDs</label>
    ${anonymous ? html`<p class="muted">The words of written answers are left out too, since they may name someone.</p>` : nothing}`;
}

/**
 * @param {App} app
 * @param {string} url
 * @param {string} label
 * @param {string} detail
 * @param {(go: () => unknown) => unknown} [askFirst] Calls `go` if the file is still wanted.
 */
export function downloadLink(app, url, label, detail, askFirst = (go) => go()) {
  const start = (/** @type {Event} */ event) => {
    event.preventDefault();
    askFirst(() => making.has(url) || download(app, url));
  };
  return html`
    <a class="button download ${making.has(url) ? "making" : ""}" href=${url} download @click=${start}>
      ${label} <small class="muted" aria-live="polite">${making.has(url) ? "Making the file…" : detail}</small>
    </a>`;
}

/** @type {(app: App, url: string) => Promise<void>} */
async function download(app, url) {
  making.add(url);
  app.draw();
  await app.attempt(async () => {
    const file = await fetchFile(url);
    saveFile(file);
    app.say(`${file.name} is in your browser's downloads.`, "done");
  });
  making.delete(url);
}
