// One table of card sum in the projector's spotlight.

import { clock, number } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { cardsInPlay } from "./cards.js";
import { chartKey, priceChart } from "./price-chart.js";
import { depth, profits, ranking } from "./tables.js";
import { middleCall, naming, stepInWords, tradeInWords, twoWay } from "./words.js";

/** @import { Book, Floor, Result, Table } from "./views.js" */

const MOST_RESULTS = 5;

/** @param {Table} table */
export function headline({ market: { trades }, players }) {
  return trades.length ? tradeInWords(naming(players), trades[trades.length - 1]) : "No trades yet";
}

/**
 * @param {Table} table
 * @param {number} now
 */
export function spotlight(table, now) {
  const { market } = table;
  const long = [market.prices.low, market.prices.high].some((price) => number(price).length > 3);
  return html`
    <div class="cardsum-market ${market.book ? "with-book" : ""} ${long ? "long-prices" : ""}">
      <div class="charted">${priceChart(table, now)} ${chartKey(market)}</div>
      ${cardsInPlay(market)}
      ${market.floor ? currentMarket(table, market.floor) : market.book && orderBook(table, market.book, now)}
    </div>`;
}

export const CALLED = "the sum";

/**
 * @param {Table} _table
 * @param {import("../../common/views.js").Calls["tallies"]} tallies
 */
export function roomsCall(_table, tallies) {
  return html`<b>The room called</b> ${number(middleCall(tallies))}, the middle of its guesses`;
}

/** @param {Table} table The cards turn and add up, and then the sum is ruled across the prices paid. */
export function reveal(table) {
  const { market, players } = table;
  const result = /** @type {Result} */ (market.result);
  return html`
    <div class="cardsum-reveal">
      ${cardsInPlay(market)}
      <div class="charted">${priceChart(table)} ${chartKey(market)}</div>
      <div class="winners">${profits(players, result, ranking(result).slice(0, MOST_RESULTS))}</div>
    </div>`;
}

/**
 * @param {Table} table
 * @param {Floor} floor
 */
function currentMarket({ market, players }, floor) {
  const round = `Round ${market.round} of ${market.rounds}`;
  return html`
    <pit-fit class="on-the-floor">
      <p class="figure-large">${floor.open ? twoWay(floor.open) : round}</p>
      <p class="muted">${stepInWords(naming(players), floor, market.seats)}</p>
    </pit-fit>`;
}

/**
 * @param {Table} table
 * @param {Book} book
 * @param {number} now
 */
function orderBook({ market: { trades, deadline_ms, round, rounds }, bell_ms }, book, now) {
  const turning = deadline_ms !== null && deadline_ms < bell_ms;
  return html`
    <div class="in-the-book">
      <div>
        <p class="muted">Last price</p>
        <p class="figure-large">${trades.length ? number(trades[trades.length - 1].price) : "–"}</p>
      </div>
      <div class="depths">${depth(book, "bid")} ${depth(book, "ask")}</div>
      <div>
        <b>Round ${round} of ${rounds}</b>
        ${turning ? html`<p class="muted">Next card in ${clock(deadline_ms - now)}</p>` : nothing}
      </div>
    </div>`;
}
