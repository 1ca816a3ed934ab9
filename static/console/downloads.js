// A link to one of a class's files. A browser gives no sign until a file is made, so the page fetches it.

import { html } from "../common/lit.js";
import { saveFile } from "../common/save.js";
import { fetchFile } from "./http.js";

/** @import { App } from "../common/app.js" */

/** Long enough for the browser to ask where to save. */
const KEPT_MS = 600_000;

/** @type {Set<string>} The addresses of the files that are being made. */
const making = new Set();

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
  try {
    const file = await fetchFile(url);
    saveFile(file, KEPT_MS);
    app.say(`${file.name} is in your browser's downloads.`, "done");
  } catch (error) {
    app.say(/** @type {Error} */ (error).message, "refused");
  }
  making.delete(url);
}
