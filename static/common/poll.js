// A poll's choices, with their votes once it has closed.

import { number } from "./format.js";
import { html, nothing } from "./lit.js";
import { richText } from "./suits.js";

/**
 * @param {import("./lesson-views.js").Shown} poll
 * @param {string | null} mine
 */
export function pollChoices({ choices, result }, mine = null) {
  const total = result?.tallies.reduce((sum, votes) => sum + votes, 0) || 1;
  const row = (/** @type {string} */ choice, /** @type {number} */ index) => {
    const votes = result?.tallies[index] ?? 0;
    const share = Math.round((100 * votes) / total);
    const right = choice === result?.answer;
    return html`
      <li class=${right ? "right" : ""} style="--share: ${share}%">
        <span class="words">
          ${richText(choice)} ${right ? html`<span class="tag">✓ Right</span>` : nothing}
          ${choice === mine ? html`<span class="tag">Yours</span>` : nothing}
        </span>
        ${result ? html`<span class="figure"><b>${share}%</b> <span class="muted">(${number(votes)})</span></span>` : nothing}
      </li>`;
  };
  return html`<ul class="plain-list tallies">${choices.map(row)}</ul>`;
}
