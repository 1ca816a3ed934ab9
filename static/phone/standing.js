// Where a student stands after a hand: their rank, their call of a final, and any honour.

import { counted, ordinal } from "../common/format.js";
import { html, nothing } from "../common/lit.js";

/** @import { App } from "../common/app.js" */

/** @param {{rank: number | null, ranked: number}} standing Empty unless there is somebody to be ranked against. */
export function rankInWords({ rank, ranked }) {
  return rank && ranked > 1 ? `${ordinal(rank)} of ${ranked}` : "";
}

/** @param {App} app Once the instructor's hand has moved the banks. */
export function rankLine(app) {
  const { me, class: room } = app.views;
  if (!me.rank || me.ranked < 2 || room.phase !== "results" || room.hosted || room.hand?.practice)
    return nothing;
  const climb = (me.previous_rank ?? me.rank) - me.rank;
  const moved = climb ? `, ${climb > 0 ? "up" : "down"} ${counted(Math.abs(climb), "place")}` : "";
  return html`<p class="centred">You are <b>${ordinal(me.rank)}</b> of ${me.ranked}${moved}</p>`;
}

/**
 * @param {import("./game.js").PhoneGame} game
 * @param {import("./game.js").Play} play
 */
export function ownCall(game, play) {
  const { me, class: room } = play.app.views;
  const calls = room.hand?.calls;
  return calls && me.call !== null
    ? html`<p class="card">${game.callResult(play, me.call, calls.tallies)}</p>`
    : nothing;
}

/** @type {(words: string, standing: Parameters<typeof rankInWords>[0]) => string} */
export function withRank(words, standing) {
  return [words, rankInWords(standing)].filter(Boolean).join(", ");
}

/** @param {App} app */
export function ownHonours(app) {
  const { me, class: room } = app.views;
  return room.honours
    .filter(({ winners }) => winners.some(({ student }) => student === me.id))
    .map(
      ({ title, reason }) =>
        html`<p class="card chosen centred">Your honour: <b>${title}</b><br>${reason}</p>`,
    );
}
