// Suits as shapes, since phones turn the characters into emoji.

import { html } from "./lit.js";

/** @typedef {"spades" | "clubs" | "hearts" | "diamonds"} Suit */

/** @type {Suit[]} */
export const SUITS = ["spades", "clubs", "hearts", "diamonds"];

/** @type {Record<Suit, string>} Each fills a box from 0 to 100. */
export const SUIT_PATHS = {
  spades:
    "M50 0C40 20 6 38 6 61c0 13 10 21 21 21 8 0 15-4 19-10-1 12-5 21-13 28h34c-8-7-12-16-13-28 4 6 11 10 19 10 11 0 21-8 21-21C94 38 60 20 50 0z",
  clubs:
    "M50 1a22 22 0 0 0-17 36 22 22 0 1 0 13 31c-1 14-5 24-13 32h34c-8-8-12-18-13-32a22 22 0 1 0 13-31A22 22 0 0 0 50 1z",
  hearts:
    "M50 98C40 76 3 56 3 29 3 14 14 4 27 4c11 0 19 7 23 17C54 11 62 4 73 4c13 0 24 10 24 25 0 27-37 47-47 69z",
  diamonds: "M50 0C39 18 26 35 11 50c15 15 28 32 39 50 11-18 24-35 39-50C74 35 61 18 50 0z",
};

/** @param {string} character One of ♠♣♥♦. */
export function suitOf(character) {
  return SUITS["♠♣♥♦".indexOf(character)];
}

/**
 * @param {Suit} suit
 * @param {{named?: boolean}} options `named` when the suit's name stands beside it anyway.
 */
export function suitIcon(suit, { named = false } = {}) {
  return html`<svg class="suit ${suit}" viewBox="0 0 100 100" role="img" aria-label=${suit} aria-hidden=${named}
    ><path d=${SUIT_PATHS[suit]}></path></svg>`;
}

/**
 * A line of the rules, with its `**bold**` and its suit characters drawn. Everything else stays text.
 * @param {string} line
 */
export function richText(line) {
  return line
    .split("**")
    .map((part, index) => (index % 2 ? html`<b>${withSuits(part)}</b>` : withSuits(part)));
}

/** @param {string} text */
function withSuits(text) {
  return text.split(/([♠♣♥♦](?:↔[♠♣♥♦])?)/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    // The selector after the arrow keeps it, too, from becoming an emoji.
    const drawn = [...piece].map((each) => (each === "↔" ? "↔\ufe0e" : suitIcon(suitOf(each))));
    return html`<span class="figure">${drawn}</span>`;
  });
}
