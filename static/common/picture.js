// A slide's picture, which comes from Pit itself.

import { html } from "./lit.js";

/** @param {import("./lesson-views.js").Picture} picture */
export function picture({ name, alt }) {
  return html`<img class="picture" src="/pictures/${encodeURIComponent(name)}" alt=${alt}>`;
}
