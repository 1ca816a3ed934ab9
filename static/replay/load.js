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
  const address = `/replay/${document.documentElement.dataset.code}/film.json?${query}`;
  const replay = await fetchWhenReady(address, wanted);
  let frame = { trades: 0 };
  for (const step of replay?.steps ?? []) {
    step.frame = patched(frame, step.patch);
    step.traded = step.frame.trades > frame.trades;
    frame = step.frame;
  }
  return replay;
}
