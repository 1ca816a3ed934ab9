// Playing cards, for every screen. `cards.css` sizes them by `--width` and `--height`.

import { html } from "./lit.js";
import { suitIcon } from "./suits.js";

/** @import { Suit } from "./suits.js" */

/**
 * Cards of one suit, which overlap as much as they must to fit. With none, an outline keeps their place.
 * @param {Suit} suit
 * @param {number} count
 */
export function suitFan(suit, count) {
  const icon = suitIcon(suit, { named: true });
  const cards = count
    ? Array.from(
        { length: count },
        (_, place) => html`<span class="playing-card up" style="--place: ${place}">${icon}${icon}</span>`,
      )
    : [html`<span class="playing-card absent">${icon}</span>`];
  return fan(cards, `${count} ${count === 1 ? suit.slice(0, -1) : suit}`);
}

/** @param {number} count */
export function faceDownFan(count) {
  const cards = Array.from(
    { length: count },
    (_, place) => html`<span class="playing-card down" style="--place: ${place}"></span>`,
  );
  return fan(cards, "cards, face down");
}

/**
 * @param {unknown[]} cards
 * @param {string} label
 */
function fan(cards, label) {
  return html`<span class="fan" role="img" aria-label=${label} style="--covered: ${cards.length - 1}">${cards}</span>`;
}
