// The layout of the screens between hands.

import { html, nothing } from "../common/lit.js";
import { rulesInFull } from "../common/rules.js";

/**
 * @param {unknown} content
 * @param {unknown} footer It stays in sight, under the thumb.
 */
export function page(content, footer = nothing) {
  return html`
    <div class="page stack" tabindex="0">${content}</div>
    ${footer === nothing ? nothing : html`<div class="footer stack">${footer}</div>`}`;
}

/**
 * One above the other on a phone, and side by side on a laptop.
 * @param {unknown} first
 * @param {unknown} second
 */
export function halves(first, second) {
  return html`<div class="halves"><div class="stack">${first}</div><div class="stack">${second}</div></div>`;
}

/**
 * @param {import("../common/views.js").RulesView} rules
 * @returns {[unknown, unknown]}
 */
export function nextRules(rules) {
  const [game, howToTrade] = rulesInFull(rules);
  return [html`<h2>Next: ${rules.name}</h2>${game}`, howToTrade];
}
