// Card sum in a replay.

import { dollars, number, playerName, signed, signedDollars } from "../../common/format.js";
import { html } from "../../common/lit.js";
import { playingCard } from "./cards.js";
import { priceChart } from "./replay-chart.js";
import { depth } from "./tables.js";

/**
 * `pit/replay/cardsum.py` builds these. A list of odds has one for each round.
 * @typedef {{mean: number, sd: number}} Odds
 * @typedef {{number: number, ms: number, price: number, buyer: number, seller: number}} Trade
 * @typedef {object} Facts
 * @property {number} value
 * @property {number[]} centre
 * @property {number[]} round_starts_ms
 * @property {Odds[]} public
 * @property {{cards: number[], proved: Odds[], bank_cents: number, closing_bank_cents: number, profit_cents: number}[]} seats
 * @property {Trade[]} trades
 */
/**
 * @typedef {object} Frame
 * @property {number} trades
 * @property {number} round
 * @property {Record<number, {position: number, cash_cents: number}>} seats If summed up, only those to list.
 * @property {{maker: number, bid: number, ask: number, open: boolean} | null} market
 * @property {Record<"bid" | "ask", [number, number][]> | null} book Prices and their lots, best first.
 */
/** @typedef {import("../../replay/load.js").Moment<Facts, Frame>} Moment */

const MOST_ROWS = 8;
const LEVELS_SHOWN = 3;
const UNTRADED = { position: 0, cash_cents: 0 };

/** @param {Moment} moment */
export function market(moment) {
  const { replay, frame, faceUp, over } = moment;
  const cards = replay.facts.centre.map((card, place) => {
    const turned = over || place < frame.round - 1;
    return playingCard(turned || faceUp ? card : null, { look: turned ? "up" : "peeked" });
  });
  return html`
    <div class="centre">
      <b>Round ${frame.round}</b>
      <div class="cards-in-play crowded" role="group" aria-label="Centre cards">${cards}</div>
      <b>Sum ${faceUp ? number(replay.facts.value) : "?"}</b>
    </div>
    ${priceChart(moment)}
    <pit-fit class="quoted">${frame.book ? bestLevels(frame.book) : latestMarket(moment)}</pit-fit>`;
}

/** @param {Moment} moment */
export function seats(moment) {
  const { replay, frame, faceUp, over, seat: chosen, story } = moment;
  const listed = seatsToList(moment);
  const rows = listed.map((seat) => {
    const { cards, bank_cents, closing_bank_cents, profit_cents } = replay.facts.seats[seat];
    const { position, cash_cents } = frame.seats[seat] ?? story?.[story.length - 1]?.account ?? UNTRADED;
    return html`
      <tr class=${seat === chosen ? "chosen" : ""}>
        <th scope="row" dir="auto">${playerName(replay.players, seat)}</th>
        <td>${faceUp || seat === chosen ? total(cards) : "?"}</td>
        <td>${signed(position)}</td>
        <td class="money">${signedDollars(over ? profit_cents : cash_cents)}</td>
        <td class="money">${dollars(over ? closing_bank_cents : bank_cents)}</td>
      </tr>`;
  });
  return html`
    <table class="positions">
      <tr>
        <th scope="col">${listed.length < replay.players.length ? `${listed.length} of ${number(replay.players.length)}` : "Player"}</th>
        <th scope="col">${replay.rules.cards_each > 1 ? "Hand" : "Card"}</th>
        <th scope="col">Lots</th>
        <th scope="col" class="money">${over ? "Profit" : "Cash"}</th>
        <th scope="col" class="money">Bank</th>
      </tr>
      ${rows}
    </table>`;
}

/**
 * @param {Moment} moment
 * @param {number} seat
 */
export function proof({ replay, frame }, seat) {
  const { cards, proved } = replay.facts.seats[seat];
  const { mean, sd } = proved[frame.round - 1];
  const publicMean = replay.facts.public[frame.round - 1].mean;
  const evidence =
    cards.length && !replay.rules.open_hands
      ? `the ${cards.map(number).join(", ")} in hand and the cards face up, which alone gave ${number(publicMean)}`
      : `the cards face up${cards.length ? "" : ", with no card in hand"}`;
  return html`
    <p>An expected sum of <b class="expected">${number(mean)}</b>${sd ? `, give or take ${number(sd)}` : ""}</p>
    <p class="muted">From ${evidence}. It ignores what prices gave away.</p>`;
}

/** @param {number[]} cards A hand of several cards goes by its total. */
function total(cards) {
  return cards.length ? number(cards.reduce((sum, card) => sum + card)) : "none";
}

/**
 * At a large table: the chosen seat, the last to trade and the largest positions, or in the end the winners.
 * @param {Moment} moment
 */
function seatsToList({ replay, frame, seat, story, over }) {
  const all = Object.keys(frame.seats).map(Number);
  if (replay.players.length <= MOST_ROWS) return all;
  const last = over ? undefined : replay.facts.trades.find((trade) => trade.number === frame.trades);
  const chosen = story || !replay.summed_actions ? seat : null;
  const claim = (/** @type {number} */ each) =>
    over ? replay.facts.seats[each].profit_cents : Math.abs(frame.seats[each].position);
  all.sort((one, other) => claim(other) - claim(one));
  const first = [chosen, last?.buyer, last?.seller].filter((each) => typeof each === "number");
  return [...new Set([...first, ...all])].slice(0, MOST_ROWS);
}

/** @param {Moment} moment */
function latestMarket({ replay, frame: { market } }) {
  if (!market) return html`<p class="muted">No market yet this round</p>`;
  return html`
    <p class="two-sided">
      <b class="buying">${number(market.bid)}</b> ${market.bid < 0 ? "to" : "–"} <b class="selling">${number(market.ask)}</b>
    </p>
    <p class="muted">${market.open ? "Open" : "Closed"}, made by ${playerName(replay.players, market.maker)}</p>`;
}

/** @param {NonNullable<Frame["book"]>} book */
function bestLevels(book) {
  if (!book.bid.length && !book.ask.length) return html`<p class="muted">No orders are waiting</p>`;
  const [bids, asks] = [book.bid, book.ask].map((levels) =>
    levels.slice(0, LEVELS_SHOWN).map(([price, lots]) => ({ price, lots })),
  );
  return html`<div class="depths">${depth({ bids, asks }, "bid")}${depth({ bids, asks }, "ask")}</div>`;
}
