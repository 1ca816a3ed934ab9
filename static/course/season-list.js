// A season's leaders, for the projector and for phones. `pit/course/season.py` has the method.

import { counted, signedDollars } from "../common/format.js";
import { html, nothing } from "../common/lit.js";

/** @typedef {{rank: number, hands: number, profit_cents: number, figure_cents: number, margin_cents: number | null}} Standing */

/**
 * @typedef {object} Season
 * @property {string} title
 * @property {(Standing & {name: string})[]} leaders
 * @property {number} players
 * @property {number} classes
 * @property {number} usual_hands
 * @property {number | null} chance_share
 */

/** @param {number} cents Cents would claim too much. */
export const aHand = (cents) => signedDollars(Math.round(cents / 100) * 100 + 0);

/** @param {Season} season */
export function seasonList({ leaders }) {
  const ends = leaders.flatMap(({ figure_cents: at, margin_cents: by }) => [at - (by ?? 0), at + (by ?? 0)]);
  const [low, high] = [Math.min(0, ...ends), Math.max(1, ...ends)];
  const along = (/** @type {number} */ cents) => `${(100 * (cents - low)) / (high - low)}%`;
  const row = (
    /** @type {Season["leaders"][0]} */ { rank, name, hands, figure_cents: at, margin_cents: by },
  ) => html`
    <li class=${rank === 1 ? "first" : ""}>
      <span class="figure muted">${rank}</span>
      <b class="name" dir="auto" style="--letters: ${name.length}">${name}</b>
      <span class="muted hands">${counted(hands, "hand")}</span>
      <svg aria-hidden="true">
        <line class="zero" x1=${along(0)} x2=${along(0)} y1="0" y2="100%"/>
        <line class="chance" x1=${along(at - (by ?? 0))} x2=${along(at + (by ?? 0))} y1="50%" y2="50%"/>
        <line class="dot" x1=${along(at)} x2=${along(at)} y1="50%" y2="50%"/>
      </svg>
      <b class="figure">${aHand(at)}</b>
    </li>`;
  return leaders.length
    ? html`<ol class="plain-list season" aria-label="The leaders">${leaders.map(row)}</ol>`
    : nothing;
}

/** @param {Season} season */
export function howItIsRanked({ usual_hands }) {
  const missed = ` If you have played fewer than ${usual_hands}, each one missed counts as half a hand of $0.`;
  return `Profit a hand.${usual_hands > 1 ? missed : ""}`;
}

/** @param {Season} season */
export function howMuchIsChance({ chance_share }) {
  if (chance_share === null) return "It is too early to tell skill from chance.";
  const tenths = Math.round(chance_share * 10);
  if (tenths === 10) return "So far, chance alone could explain this order.";
  return tenths
    ? `About ${tenths * 10}% of the difference between players is still chance.`
    : "Little of the difference between players is chance.";
}
