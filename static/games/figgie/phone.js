// Figgie on a phone or a laptop.

import { suitFan } from "../../common/cards.js";
import { dialog } from "../../common/dialog.js";
import { clock, dollars, playerName, signed, signedDollars } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { SUITS, suitIcon } from "../../common/suits.js";
import { bulletin } from "../../phone/bulletin.js";
import { noSeatLine } from "../../phone/buttons.js";
import { justFilled } from "../../phone/nudge.js";
import { orderLine } from "./keys.js";
import { tellOfLostQuotes } from "./lost-quotes.js";
import { suitRow } from "./suit-row.js";
import { finalHands, longestSuit, tradeInWords } from "./words.js";

/** @import { App } from "../../common/app.js" */
/** @import { Play, Result, Seat, Trade } from "./views.js" */

/** @param {Play} play */
export function heading({ app, table, seat }) {
  return { ends_ms: table.bell_ms, figure: dollars((seat ?? app.views.me).bank_cents), caption: "bank" };
}

/** @param {Play} play */
export function trading(play) {
  return html`
    <div class="figgie">
      <div class="suit-rows">${SUITS.map((suit) => suitRow(play, suit))}</div>
      <div class="beside">
        ${news(play)} ${tip(play)} ${accounts(play)} ${play.seat ? orderLine(play) : nothing}
        <section class="whole-tape card" tabindex="0"><h2>Trades</h2>${tape(play.app)}</section>
      </div>
    </div>`;
}

/** @param {Play} play */
export function result(play) {
  const { market, seat } = play;
  const outcome = /** @type {Result} */ (market.result);
  const [longest, goal] = [longestSuit(outcome), outcome.goal];
  return html`
    <p class="verdict">
      ${suitIcon(longest)} had ${outcome.deck[longest]} cards, so the goal was
      <b class="figure">${suitIcon(goal, { named: true })} ${goal}</b>
    </p>
    ${seat ? ownResult(outcome, seat) : noSeatLine(play)}`;
}

/** @param {Play} play */
export function reveal({ table, market, seat }) {
  return html`<div class="card final">${finalHands(table.players, /** @type {Result} */ (market.result), seat?.seat)}</div>`;
}

/**
 * @param {Result} outcome
 * @param {Seat} seat
 */
function ownResult({ seats, goal }, seat) {
  const { held, payout_cents, bonus_cents, profit_cents } = seats[seat.seat];
  /** @type {[string, number][]} */
  const terms = [
    ["bonus", bonus_cents],
    ["trades", seat.trading_cents],
    ["fees", -seat.fees_cents],
    ["ante", -seat.ante_cents],
  ];
  const rest = terms
    .filter(([, cents]) => cents)
    .map(([name, cents]) => `${cents < 0 ? "−" : "+"}\u00a0${name}\u00a0${dollars(Math.abs(cents))}`);
  const cards = `${held[goal]} ${held[goal] === 1 ? goal.slice(0, -1) : goal}`;
  return html`
    <div class="goal-cards">${suitFan(goal, held[goal])}</div>
    <p class="profit">${signedDollars(profit_cents)}</p>
    <p class="muted sum">${cards} ${dollars(payout_cents - bonus_cents)} ${rest.join(" ")}</p>`;
}

/** @param {Play} play */
export function news(play) {
  const { market, seat, table } = play;
  tellOfLostQuotes(play);
  const last = market.trades.length - 1;
  const fill = seat?.fills[seat.fills.length - 1];
  // Another trade does not push it off before it has been read.
  const isNews = justFilled(seat?.fills.length, fill?.trade === last ? Number.POSITIVE_INFINITY : undefined);
  const own = fill && market.trades[fill.trade] && isNews ? fill : null;
  return bulletin(play, {
    own: own && {
      text: ownTrade(table.players, market.trades[own.trade], own.cards),
      kind: own.cards > 0 ? "bought" : "sold",
    },
    otherwise: last >= 0 ? tradeInWords(table.players, market.trades[last]) : opening(play),
    allTrades: (app) => dialog(app, "Trades", tape(app)),
  });
}

/** @param {Play} play */
function opening({ seat }) {
  if (!seat) return "Nobody has traded yet";
  return seat.odds ? "% is a suit’s chance of being the goal." : "Bid to buy a card, or offer to sell one.";
}

/**
 * @param {Play["table"]["players"]} players
 * @param {Trade} trade
 * @param {number} cards
 */
function ownTrade(players, { suit, price, buyer, seller }, cards) {
  const other = cards > 0 ? `from ${playerName(players, seller)}` : `to ${playerName(players, buyer)}`;
  return html`<b>You ${cards > 0 ? "bought" : "sold"} ${suitIcon(suit)} at ${price}</b> ${other}`;
}

/** @param {App} app Newest first. */
function tape(app) {
  const { players, market } = app.views.table;
  const trades = /** @type {Trade[]} */ (market.trades);
  const own = new Map(
    /** @type {Seat | null} */ (app.views.me.seat)?.fills.map((fill) => [fill.trade, fill.cards]),
  );
  const lines = trades.map((trade, index) => {
    const cards = own.get(index);
    const words = cards ? ownTrade(players, trade, cards) : tradeInWords(players, trade);
    return html`<li class="spread"><span>${words}</span><span class="muted">${clock(trade.ms)}</span></li>`;
  });
  return lines.length
    ? html`<ol class="plain-list tape">${lines.reverse()}</ol>`
    : html`<p class="muted">None yet.</p>`;
}

/** @param {Play} play */
function tip({ seat }) {
  if (!seat?.tip) return nothing;
  const suits = seat.tip.map((suit, index) => html`${index ? " or " : ""}${suitIcon(suit)}`);
  return html`<p class="tip"><b>Only you know:</b> the goal is ${suits}</p>`;
}

/** @param {Play} play */
export function accounts({ market, table, seat }) {
  if (!market.accounts) return html`<p class="accounts muted">Trading is anonymous until the bell.</p>`;
  const rows = market.accounts.map(({ net, card_count, bank_cents }, other) =>
    other === seat?.seat
      ? nothing
      : html`
        <tr>
          <th scope="row" class="clipped" dir="auto">
            ${playerName(table.players, other)}${table.players[other].away ? " (away)" : ""}
          </th>
          ${SUITS.map((suit) => html`<td>${market.open_hands?.[other][suit] ?? signed(net[suit])}</td>`)}
          <td class="count">${card_count}</td>
          <td class="money">${dollars(bank_cents)}</td>
        </tr>`,
  );
  return html`
    <div class="accounts">
      <table class="seats">
        <tr>
          <th scope="col">${market.open_hands ? "Cards held" : "Bought − sold"}</th>
          ${SUITS.map((suit) => html`<th scope="col">${suitIcon(suit)}</th>`)}
          <th scope="col" class="count">Cards</th>
          <th scope="col" class="money">Bank</th>
        </tr>
        ${rows}
      </table>
    </div>`;
}
