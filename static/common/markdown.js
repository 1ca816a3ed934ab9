// A lesson plan's text and pictures. The server renders text with raw HTML off, so it holds nothing that can run.

import { html } from "./lit.js";
import { SUIT_PATHS, suitOf } from "./suits.js";

// In text a ">" is always escaped, so one that comes before any "<" means that we are inside a tag.
const SUIT_IN_TEXT = /[♠♣♥♦](?![^<]*>)/g;
const PAIR_IN_TEXT = /[♠♣♥♦]↔[♠♣♥♦](?![^<]*>)/g;

/** @param {string} rendered */
export function markdown(rendered) {
  const paired = rendered.replace(PAIR_IN_TEXT, '<span class="figure">$&</span>');
  const drawn = paired.replace(SUIT_IN_TEXT, (character) => {
    const suit = suitOf(character);
    return `<svg class="suit ${suit}" viewBox="0 0 100 100" role="img" aria-label="${suit}"><path d="${SUIT_PATHS[suit]}"/></svg>`;
  });
  // The selector keeps the arrow, too, from becoming an emoji.
  return html`<div class="markdown" .innerHTML=${drawn.replaceAll("↔", "↔\ufe0e")}></div>`;
}

/** @param {import("./lesson-views.js").Picture} picture It comes from Pit itself. */
export function picture({ name, alt }) {
  return html`<img class="picture" src="/pictures/${encodeURIComponent(name)}" alt=${alt}>`;
}
