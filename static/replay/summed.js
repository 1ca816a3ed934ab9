// What the page adds to a replay whose steps sum up stretches of trading.

import { elapsed, number } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { inWords } from "./transport.js";

/** @import { Moment, OwnTrade, Replay } from "./load.js" */

/** @param {Replay} replay */
export function summedNote({ summed_actions, steps }) {
  if (!summed_actions) return nothing;
  return html`
    <p class="summed muted">
      ${number(summed_actions)} actions, summed up in ${number(steps.length)} steps. The chart has each step’s
      highest, lowest and last price.
    </p>`;
}

/**
 * @param {Moment} moment
 * @param {OwnTrade[] | string} whole The chosen seat's trades, or why they are not here.
 */
export function latestOwnTrade({ replay, story }, whole) {
  if (!replay.summed_actions) return nothing;
  if (typeof whole === "string") return html`<p class="own-trade muted">${whole}</p>`;
  const latest = story?.[story.length - 1];
  if (!latest)
    return html`<p class="own-trade muted">${whole.length ? "No trade yet." : "No trade in this hand."}</p>`;
  return html`
    <p class="own-trade">
      <span class="muted">Own trade ${number(latest.own)} of ${number(whole[whole.length - 1].own)}, at ${elapsed(latest.ms)}:</span>
      ${inWords(latest.text, replay.players)}
    </p>`;
}
