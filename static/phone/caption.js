// The smaller line on a trading button.

import { html, nothing } from "../common/lit.js";

/**
 * A name that is too long loses its end, whichever way it is written.
 * @param {string} words
 * @param {string} [name]
 */
export function caption(words, name) {
  return html`<small class="caption">${words} ${name ? html`<bdi class="clipped">${name}</bdi>` : nothing}</small>`;
}
