// Figgie on the projector.

import { tableBehind } from "../../common/chart.js";
import { clock, counted, playerName, signedDollars } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { SUITS, suitIcon } from "../../common/suits.js";
import { priceChart } from "./price-chart.js";
import { finalHands, longestSuit, tradeInWords } from "./words.js";

/** @import { Market, Result } from "./views.js" */
/** @typedef {import("../../common/views.js").TableView<Market>} Table */

/** @param {Table} table */
export function tradeCount({ market }) {
  return market.trades.length;
}

/** @param {Table} table */
export function headline({ market, players }) {
  const last = market.trades[market.trades.length - 1];
  return last ? tradeInWords(players, last) : "No trades yet";
}

/** @param {Table} table */
export function spotlight({ market, bell_ms, players }) {
  const rows = market.trades.map((trade) => [clock(trade.ms), trade.suit, trade.price]);
  return html`
    <div class="figgie-market">
      ${priceChart(market.trades, bell_ms)} ${tableBehind("Trades", ["Time", "Suit", "Price"], rows)}
      ${market.open_hands ? openHands(market, players) : nothing}
      <div class="quotes">
        ${SUITS.map((suit) => {
          const { bid, offer } = market.suits[suit];
          const last = bid || offer ? undefined : lastTrade(market, suit);
          return html`
            <div>
              ${suitIcon(suit)}
              <p class="prices">
                <b class="buying">${bid?.price ?? "–"}</b> / <b class="selling">${offer?.price ?? "–"}</b>
              </p>
              <p class="muted">${last ? `sold at ${last.price}` : "bid / offer"}</p>
            </div>`;
        })}
      </div>
    </div>`;
}

/** @param {Table} table */
export function tile({ market, bell_ms, players }) {
  if (!market.result) {
    return {
      note: counted(market.trades.length, "trade"),
      body: priceChart(market.trades, bell_ms, { small: true }),
    };
  }
  const profits = market.result.seats.map((seat) => seat.profit_cents);
  const best = profits.indexOf(Math.max(...profits));
  const body = html`
    <div class="outcome">
      <p class="goal-suit">${suitIcon(market.result.goal)}</p>
      <p dir="auto">${playerName(players, best)}</p>
      <b>${signedDollars(profits[best])}</b>
    </div>`;
  return { note: "goal", body };
}

/** @param {Table} table The suits turn over one by one, and the goal lights up last. */
export function reveal({ market, players }) {
  const result = /** @type {Result} */ (market.result);
  const longest = longestSuit(result);
  return html`
    <div class="figgie-reveal">
      <div class="suit-cards">
        ${SUITS.map((suit, index) => {
          const last = lastTrade(market, suit);
          return html`
            <div class=${suit === result.goal ? "goal" : ""} style="--order: ${index}">
              ${suitIcon(suit)}
              <p><b>${result.deck[suit]}</b> cards</p>
              <p class="muted">${last ? `last sold at ${last.price}` : "never traded"}</p>
            </div>`;
        })}
      </div>
      <p class="verdict">
        ${suitIcon(longest)} was the longest, so the goal was
        <b>${suitIcon(result.goal, { named: true })} ${result.goal}</b>
      </p>
      ${finalHands(players, result)}
    </div>`;
}

/**
 * @param {Market} market
 * @param {Table["players"]} players
 */
function openHands({ open_hands }, players) {
  return html`
    <ul class="plain-list open-hands">
      ${open_hands?.map(
        (hand, seat) => html`
          <li>
            <bdi>${playerName(players, seat)}</bdi>
            <span class="figure">${SUITS.map((suit) => html`${suitIcon(suit)}${hand[suit]} `)}</span>
          </li>`,
      )}
    </ul>`;
}

/**
 * @param {Market} market
 * @param {import("../../common/suits.js").Suit} suit
 */
function lastTrade({ trades }, suit) {
  return trades.filter((trade) => trade.suit === suit).pop();
}
