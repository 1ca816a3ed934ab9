// Figgie in a replay.

import { tableBehind } from "../../common/chart.js";
import { dollars, elapsed, playerName, signed, signedDollars } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { SUITS, suitIcon } from "../../common/suits.js";
import { priceChart } from "./price-chart.js";

/** @import { Suit } from "../../common/suits.js" */
/** @import { Cards, Side, Trade } from "./views.js" */

/**
 * `pit/replay/figgie.py` builds these.
 * @typedef {{goal: Suit, insider: number | null, dealt: Cards[], trades: (Trade & {number: number})[]}} Facts
 * @typedef {object} Frame
 * @property {number} trades
 * @property {Record<Suit, Record<Side, {price: number, seat: number} | null>>} quotes
 * @property {{cards: Cards, bank_cents: number, cash_cents: number, proved: Cards}[]} seats
 */
/** @typedef {import("../../replay/load.js").Moment<Facts, Frame>} Moment */

/** @param {Moment} moment */
export function market({ replay, frame, lengthMs, faceUp, seat }) {
  const trades = replay.facts.trades.filter(({ number }) => number <= frame.trades);
  const rows = trades.map((trade) => [elapsed(trade.ms), trade.suit, trade.price]);
  return html`
    ${priceChart(trades, Math.max(lengthMs, 1000), seat)} ${tableBehind("Trades", ["Time", "Suit", "Price"], rows)}
    ${seat === null || replay.rules.anonymous ? nothing : html`<p class="key ring-key muted">○ the player’s trades</p>`}
    <div class="by-suit quotes">
      ${SUITS.map((suit) => {
        const { bid, offer } = frame.quotes[suit];
        const goal = faceUp && suit === replay.facts.goal;
        return html`
          <div class=${goal ? "goal" : ""}>
            <p>${suitIcon(suit)}${goal ? html` <b>goal</b>` : nothing}</p>
            <p class="prices">
              <b class="buying">${bid?.price ?? "–"}</b> / <b class="selling">${offer?.price ?? "–"}</b>
            </p>
            <p class="muted">bid/offer</p>
          </div>`;
      })}
    </div>`;
}

/** @param {Moment} moment */
export function seats({ replay, frame, faceUp, over, seat: chosen }) {
  const { dealt, goal, insider } = replay.facts;
  // Practice moves no bank, so it shows what the hand would have made instead.
  const money = replay.practice ? (over ? "Profit" : "Cash") : "Bank";
  const marked = (/** @type {Suit} */ suit) => (faceUp && suit === goal ? "goal" : "");
  return html`
    <table class="seats">
      <tr>
        <th scope="col">${faceUp ? "Cards held" : "Bought − sold"}</th>
        ${SUITS.map((suit) => html`<th scope="col" class=${marked(suit)}>${suitIcon(suit)}</th>`)}
        <th scope="col" class="money">${money}</th>
      </tr>
      ${frame.seats.map(
        ({ cards, bank_cents, cash_cents }, seat) => html`
          <tr class=${seat === chosen ? "chosen" : ""}>
            <th scope="row" dir="auto">
              ${faceUp && seat === insider ? html`<span class="tag">insider</span> ` : nothing}${playerName(replay.players, seat)}
            </th>
            ${SUITS.map((suit) => html`<td class=${marked(suit)}>${faceUp ? cards[suit] : signed(cards[suit] - dealt[seat][suit])}</td>`)}
            <td class="money">${replay.practice ? signedDollars(cash_cents) : dollars(bank_cents)}</td>
          </tr>`,
      )}
    </table>`;
}

/**
 * @param {Moment} moment
 * @param {number} seat
 */
export function proof({ replay, frame }, seat) {
  const { proved } = frame.seats[seat];
  return html`
    <div class="by-suit chances">
      ${SUITS.map(
        (suit) => html`
          <div style="--chance: ${proved[suit] * 100}%">
            <p>${suitIcon(suit)} <b>${percent(proved[suit])}</b></p>
            <p class="muted">dealt ${replay.facts.dealt[seat][suit]}</p>
          </div>`,
      )}
    </div>
    <p class="muted">The chance of each goal, from ${evidence(replay, seat)}. It ignores what prices gave away.</p>`;
}

/**
 * @param {Moment["replay"]} replay
 * @param {number} seat
 */
function evidence({ rules, facts }, seat) {
  if (rules.open_hands) return "the open hands";
  const tipped = seat === facts.insider;
  if (rules.anonymous)
    return tipped ? "the hand dealt and the tip" : "the hand dealt alone, as trading was anonymous";
  return `the hand dealt${tipped ? ", the tip" : ""} and the cards that others had sold`;
}

/** @param {number} chance Rounding never makes a certainty of it. */
function percent(chance) {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return "<1%";
  return whole === 100 && chance < 1 ? ">99%" : `${whole}%`;
}
