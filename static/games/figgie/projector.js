// One table of Figgie in the projector's spotlight.

import { tableBehind } from "../../common/chart.js";
import { clock, number, playerName } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { SUITS, suitIcon } from "../../common/suits.js";
import { priceChart } from "./price-chart.js";
import { pricesAt } from "./prices.js";
import { finalHands, longestSuit, tradeInWords } from "./words.js";

/** @import { Market, Result, Table } from "./views.js" */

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
          const last = bid || offer ? undefined : pricesAt(market).last[suit];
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

/** @param {Table} table The suits turn over one by one, and the goal lights up last. */
export function reveal({ market, players }) {
  const result = /** @type {Result} */ (market.result);
  const longest = longestSuit(result);
  return html`
    <div class="figgie-reveal">
      <div class="suit-cards">
        ${SUITS.map((suit, index) => {
          const last = pricesAt(market).last[suit];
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
          <li class="spread">
            <bdi>${playerName(players, seat)}</bdi>
            <span class="figure">${SUITS.map((suit) => html`${suitIcon(suit)}${hand[suit]} `)}</span>
          </li>`,
      )}
    </ul>`;
}

export const CALLED = "the goal";

/**
 * @param {Table} table
 * @param {import("../../common/views.js").Calls["tallies"]} tallies
 */
export function roomsCall({ market }, tallies) {
  const counts = SUITS.map((suit) => {
    const count = number(tallies.find(({ call }) => call === suit)?.count ?? 0);
    return html` <span class="figure called ${suit === market.result?.goal ? "right" : ""}">${suitIcon(suit)} ${count}</span>`;
  });
  return html`<b>The room called</b>${counts}`;
}
