// Figgie on the wall: each suit's last price, and whether the dearest was the goal.

import { counted, number } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { SUITS, suitIcon } from "../../common/suits.js";
import { pricesAt } from "./prices.js";

/** @import { Market, Result, Table } from "./views.js" */
/** @import { Layout, Scale } from "../../projector/game.js" */

/** The share of tables whose bars fit the scale, so that one wild price does not flatten the rest. */
const IN_SCALE = 0.9;

/** @param {Table} table */
export function tradeCount({ market }) {
  return market.trades.length;
}

/** @param {Table} table */
export function profits({ market }) {
  return market.result?.seats.map((seat) => seat.profit_cents) ?? [];
}

/**
 * @param {Table[]} tables
 * @returns {Scale}
 */
export function scale(tables) {
  const tops = tables.map(({ market }) => dearestPrice(market)).sort((one, other) => one - other);
  const step = tables[0]?.market.blind_price || 1;
  const high = step * Math.max(2, Math.ceil((tops[Math.ceil((tops.length - 1) * IN_SCALE)] ?? 0) / step));
  const digits = Math.max(2, String(tops[tops.length - 1] ?? 0).length);
  return { low: 0, high, leastEm: 0.7 + 2.6 * digits, leastBriefEm: 1.2 + 0.64 * digits };
}

/** @param {Table} table */
export function shownOnTile({ market }) {
  return market.trades;
}

/** @param {Layout} layout */
export function legend({ brief }) {
  return brief ? "Each table’s dearest suit" : "Last price in each suit";
}

/**
 * @param {Table} table
 * @param {Scale} scale
 * @param {Layout} layout
 * @param {boolean} turned
 */
export function tile({ market }, { high }, { brief, wide }, turned) {
  const { last, dearest } = pricesAt(market);
  const goal = turned ? market.result?.goal : undefined;
  const found = dearest && goal ? dearest === goal : null;
  const note = found === null ? "" : found ? (wide ? "Found it" : "Found") : "Missed";
  if (brief) {
    const body = html`<b>${dearest ? html`${suitIcon(dearest)}${last[dearest]?.price}` : "–"}</b>`;
    return { note, found, body };
  }
  const bars = SUITS.map(
    (suit) => html`
      <p class="${suit === dearest ? "dearest" : ""} ${suit === goal ? "goal" : ""}">
        ${last[suit]?.price ?? "–"}<i style="--share: ${Math.min(1, (last[suit]?.price ?? 0) / high)}"></i>${suitIcon(suit)}
        ${suit === goal ? html`<span class="unseen">the goal</span>` : nothing}
      </p>`,
  );
  return { note, found, body: html`<div class="suit-bars">${bars}</div>` };
}

/**
 * A table that never traded had no prices, and is left out, as it is in the debrief.
 * @param {Table[]} tables
 * @param {Layout} layout
 */
export function score(tables, { brief }) {
  const traded = tables.filter(tradeCount);
  const found = traded.filter(({ market }) => pricesAt(market).dearest === market.result?.goal).length;
  const oneHand = traded.reduce(
    (sum, { market }) => sum + /** @type {Result} */ (market.result).best_guess,
    0,
  );
  const hidden = traded.length > 1 && !traded.some(({ market }) => market.open_hands);
  return {
    title: traded.length
      ? `Prices found the goal at ${number(found)} of ${counted(traded.length, "table")}${traded.length < tables.length ? " that traded" : ""}`
      : "No trades, so no prices",
    short: `${number(found)} of ${number(traded.length)}`,
    key: brief
      ? "Filled: the dearest suit at the bell was the goal"
      : "Boxed: the goal. Green bar: the dearest suit at the bell",
    against: hidden
      ? html`A blind guess finds <b>${Math.round(traded.length / SUITS.length)}</b>, one hand of cards <b>${Math.round(oneHand)}</b>`
      : nothing,
  };
}

/** @param {Table} table */
export function lastMove({ market }) {
  const trade = market.trades[market.trades.length - 1];
  return trade && { ...trade, of: suitIcon(trade.suit), before: pricesAt(market).last[trade.suit]?.before };
}

/** @param {Table[]} tables Each has traded. */
export function record(tables) {
  const [{ table, suit, price }] = tables
    .flatMap(({ number, market }) => {
      const { highest } = pricesAt(market);
      return highest ? [{ ...highest, table: number }] : [];
    })
    .sort((one, other) => other.price - one.price || one.ms - other.ms);
  return html`<b>Highest yet</b> · Table ${table}: ${suitIcon(suit)} <b>${price}</b>`;
}

/** @param {Market} market */
function dearestPrice(market) {
  const { last, dearest } = pricesAt(market);
  return (dearest && last[dearest]?.price) || 0;
}
