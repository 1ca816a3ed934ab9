// What both games' trading buttons share.

import { html, nothing } from "../common/lit.js";

/**
 * A name that is too long loses its end, whichever way it is written.
 * @param {string} words
 * @param {string} [name]
 */
export function caption(words, name) {
  return html`<small class="caption">${words} ${name ? html`<bdi class="clipped">${name}</bdi>` : nothing}</small>`;
}

/** @param {import("./game.js").Play} play What somebody with no cards is told. At an open table they may only watch. */
export function noSeatWords({ app }) {
  return app.views.class.hosted ? "You have no cards in this hand." : "You get a seat at the next deal.";
}

/** @param {import("./game.js").Play} play The same under a result. Those who watched a final have their call there. */
export function noSeatLine(play) {
  return play.app.views.class.hand?.final ? nothing : html`<p class="muted">${noSeatWords(play)}</p>`;
}

const GUARD_MS = 600;

/** @param {import("../common/app.js").App} app A tap that is ignored in silence looks like a fault. */
export function sayPriceChanged(app) {
  app.say("The price changed. Tap again.", "refused");
}

/** @type {Map<string, {cost: number, seenAt: number, worseAt: number}>} */
const buttons = new Map();

/**
 * Whether a button should ignore taps, because what it costs has just gone up. Call it on every draw.
 * @param {string} button
 * @param {number} cost The price for a purchase, and minus the price for a sale.
 */
export function justGotWorse(button, cost) {
  const [last, now] = [buttons.get(button), performance.now()];
  const worse = last && cost > last.cost && now - last.seenAt < GUARD_MS * 2;
  const worseAt = worse ? now : (last?.worseAt ?? -GUARD_MS);
  buttons.set(button, { cost, seenAt: now, worseAt });
  return now - worseAt < GUARD_MS;
}
