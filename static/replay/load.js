// A replay is one table's hand, step by step. `pit/jobs/replays.py` makes it.

import { patched } from "../common/patch.js";
import { fetchWhenReady } from "../common/ready.js";

/** @import { Player } from "../common/views.js" */

/**
 * @template [Facts=any], [Frame=any]
 * @typedef {object} Replay
 * @property {string} game
 * @property {number} hand
 * @property {number} table
 * @property {number[]} hands
 * @property {number[]} tables
 * @property {boolean} practice
 * @property {string} rules_name
 * @property {Record<string, any>} rules
 * @property {Player[]} players
 * @property {Facts} facts
 * @property {{ms: number, text: string, frame: Frame, traded: boolean}[]} steps
 * @property {number} [summed_actions] How many actions there were, if the steps sum them up.
 */

/**
 * One of a seat's trades in a replay that is summed up. `number` counts the table's, and `own` the seat's.
 * @typedef {{number: number, own: number, ms: number, price: number, text: string, account: any}} OwnTrade
 */

/**
 * What a game's module is given to draw.
 * @template [Facts=any], [Frame=any]
 * @typedef {object} Moment
 * @property {Replay<Facts, Frame>} replay
 * @property {Frame} frame
 * @property {number} ms
 * @property {number} lengthMs
 * @property {boolean} over
 * @property {boolean} faceUp Whether the hidden cards are shown.
 * @property {number | null} seat The seat whose knowledge is shown, if any.
 * @property {OwnTrade[] | null} story That seat's trades so far, if the replay is summed up and they have come.
 */

/**
 * @typedef {object} ReplayGame
 * @property {(moment: Moment) => unknown} market
 * @property {(moment: Moment) => unknown} seats
 * @property {(moment: Moment, seat: number) => unknown} proof
 */

/**
 * @param {URLSearchParams} query It may name a hand and a table.
 * @param {() => boolean} wanted
 * @returns {Promise<Replay | null>}
 */
export async function loadReplay(query, wanted) {
  const replay = await fetchWhenReady(address(query), wanted);
  // Only a sample of the trades comes with their numbers.
  for (const [place, trade] of replay?.facts.trades.entries() ?? []) trade.number ??= place + 1;
  let frame = { trades: 0 };
  for (const step of replay?.steps ?? []) {
    step.frame = patched(frame, step.patch);
    step.traded = step.frame.trades > frame.trades;
    frame = step.frame;
  }
  return replay;
}

/** @type {(replay: Replay, seat: number, wanted: () => boolean) => Promise<OwnTrade[] | null>} */
export function loadStory({ hand, table }, seat, wanted) {
  return fetchWhenReady(address(`hand=${hand}&table=${table}&story=${seat}`), wanted);
}

/** @param {URLSearchParams | string} query */
function address(query) {
  return `/replay/${document.documentElement.dataset.code}/film.json?${query}`;
}
