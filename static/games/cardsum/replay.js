// Card sum in a replay.

import { chart, Plot, tableBehind } from "../../common/chart.js";
import { clock, dollars, number, playerName, signed, signedDollars } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { playingCard } from "./cards.js";
import { depth } from "./tables.js";

/**
 * `pit/replay/cardsum.py` builds these. A list of odds has one for each round.
 * @typedef {{mean: number, sd: number}} Odds
 * @typedef {{ms: number, price: number, buyer: number, seller: number}} Trade
 * @typedef {object} Facts
 * @property {number} value
 * @property {number[]} centre
 * @property {number[]} round_starts_ms
 * @property {Odds[]} public
 * @property {{cards: number[], proved: Odds[], bank_cents: number, profit_cents: number}[]} seats
 * @property {Trade[]} trades
 */
/**
 * @typedef {object} Frame
 * @property {number} trades
 * @property {number} round
 * @property {{position: number, cash_cents: number}[]} seats
 * @property {{maker: number, bid: number, ask: number, open: boolean} | null} market
 * @property {Record<"bid" | "ask", [number, number][]> | null} book Prices and their lots, best first.
 */
/** @typedef {import("../../replay/film.js").Moment<Facts, Frame>} Moment */

const MOST_ROWS = 8;
const MOST_DOTS = 1000;
const LEVELS_SHOWN = 3;
const LABEL_EM = 4;

/** @param {Moment} moment */
export function market(moment) {
  const { film, frame, faceUp, over, seat } = moment;
  const cards = film.facts.centre.map((card, place) => {
    const turned = over || place < frame.round - 1;
    return playingCard(turned || faceUp ? card : null, { look: turned ? "up" : "peeked" });
  });
  return html`
    <div class="centre">
      <b>Round ${frame.round}</b>
      <div class="cards-in-play crowded" role="group" aria-label="Centre cards">${cards}</div>
      <b>Sum ${faceUp ? number(film.facts.value) : "?"}</b>
    </div>
    ${priceChart(moment)}
    <p class="key muted">
      <span>● trades</span> <span><i class="proved"></i> proved to ${seat === null ? "everyone" : "the seat"}</span>
      ${faceUp ? html`<span><i></i> the sum</span>` : nothing}
    </p>
    <div class="quoted">${frame.book ? bestLevels(frame.book) : latestMarket(moment)}</div>`;
}

/** @param {Moment} moment */
export function seats(moment) {
  const { film, frame, faceUp, over, seat: chosen } = moment;
  const listed = seatsToList(moment);
  const rows = listed.map((seat) => {
    const { cards, bank_cents, profit_cents } = film.facts.seats[seat];
    const { position, cash_cents } = frame.seats[seat];
    return html`
      <tr class=${seat === chosen ? "chosen" : ""}>
        <th scope="row" class="clipped">${playerName(film.players, seat)}</th>
        <td>${faceUp || seat === chosen ? total(cards) : "?"}</td>
        <td>${signed(position)}</td>
        <td class="money">${signedDollars(over ? profit_cents : cash_cents)}</td>
        <td class="money">${dollars(bank_cents + (over ? profit_cents : 0))}</td>
      </tr>`;
  });
  return html`
    <table class="positions">
      <tr>
        <th scope="col">${listed.length < frame.seats.length ? `${listed.length} of ${frame.seats.length}` : "Player"}</th>
        <th scope="col">${film.rules.cards_each > 1 ? "Hand" : "Card"}</th>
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
export function proof({ film, frame }, seat) {
  const { cards, proved } = film.facts.seats[seat];
  const { mean, sd } = proved[frame.round - 1];
  const publicMean = film.facts.public[frame.round - 1].mean;
  const evidence =
    cards.length && !film.rules.open_hands
      ? `their ${cards.map(number).join(", ")} and the cards face up, which alone gave ${number(publicMean)}`
      : `the cards face up${cards.length ? "" : ", as they had no card"}`;
  return html`
    <p>An expected sum of <b class="expected">${number(mean)}</b>${sd ? `, give or take ${number(sd)}` : ""}</p>
    <p class="muted">From ${evidence}. It ignores what prices gave away.</p>`;
}

/** @param {number[]} cards A hand of several cards goes by its total. */
function total(cards) {
  return cards.length ? number(cards.reduce((sum, card) => sum + card)) : "none";
}

/** @param {Moment} moment At a large table: the chosen seat, the last to trade, and the largest positions. */
function seatsToList({ film, frame, seat }) {
  const all = [...frame.seats.keys()];
  if (all.length <= MOST_ROWS) return all;
  const last = film.facts.trades[frame.trades - 1];
  all.sort((one, other) => Math.abs(frame.seats[other].position) - Math.abs(frame.seats[one].position));
  const first = [seat, last?.buyer, last?.seller].filter((each) => typeof each === "number");
  return [...new Set([...first, ...all])].slice(0, MOST_ROWS);
}

/** @param {Moment} moment */
function latestMarket({ film, frame: { market } }) {
  if (!market) return html`<p class="muted">No market yet this round</p>`;
  return html`
    <p class="two-sided">
      <b class="buying">${number(market.bid)}</b> – <b class="selling">${number(market.ask)}</b>
    </p>
    <p class="muted clipped">${market.open ? "Open" : "Closed"}, made by ${playerName(film.players, market.maker)}</p>`;
}

/** @param {NonNullable<Frame["book"]>} book */
function bestLevels(book) {
  const [bids, asks] = [book.bid, book.ask].map((levels) =>
    levels.slice(0, LEVELS_SHOWN).map(([price, lots]) => ({ price, lots })),
  );
  return html`<div class="depths">${depth({ bids, asks }, "bid")}${depth({ bids, asks }, "ask")}</div>`;
}

/** @param {Moment} moment The axes are those of the whole hand, so that they hold still. */
function priceChart({ film: { facts }, frame, lengthMs, faceUp, seat }) {
  const every = Math.ceil(facts.trades.length / MOST_DOTS);
  const trades = facts.trades.filter(
    (_, n) => n < frame.trades && (n % every === 0 || n === frame.trades - 1),
  );
  const proved = seat === null ? facts.public : facts.seats[seat].proved;
  const edges = [...facts.round_starts_ms, Math.max(lengthMs, 1000)];
  const rounds = proved
    .slice(0, frame.round)
    .map(({ mean }, n) => ({ mean, from: edges[n], to: edges[n + 1] }));
  const inputs = [facts, frame.trades, frame.round, faceUp, seat];
  const drawn = chart("Trade prices over time", inputs, ({ width, height, em }) => {
    // A hidden sum must not stretch the axis towards itself.
    const values = new Set([...facts.trades.map(({ price }) => price), ...proved.map(({ mean }) => mean)]);
    if (faceUp) values.add(facts.value);
    const axis = { tickSize: 0, tickPadding: em / 2, fill: "var(--muted)", label: null };
    const ticks = Math.min(5, height / em / 2.5);
    return {
      margin: em * 0.6,
      marginLeft: em * 2.6,
      marginBottom: em * 1.8,
      marginRight: em * 1.2,
      x: { domain: [0, edges[edges.length - 1]], axis: null },
      y: { domain: [Math.min(...values) - 1, Math.max(...values) + 1], nice: true, axis: null },
      marks: [
        Plot.gridY({ ticks, stroke: "var(--line)", strokeOpacity: 1 }),
        Plot.axisY({ ...axis, ticks, tickFormat: number }),
        Plot.axisX(spacedOut(edges, (LABEL_EM * em) / width), { ...axis, tickFormat: clock }),
        Plot.ruleX(facts.round_starts_ms.slice(1, frame.round), { stroke: "var(--edge)" }),
        Plot.dot(trades, {
          x: "ms",
          y: "price",
          r: em / (trades.length > 200 ? 7 : 4),
          fill: "var(--ink)",
          fillOpacity: 0.7,
        }),
        Plot.ruleY(faceUp ? [facts.value] : [], {
          stroke: "var(--ink)",
          strokeWidth: em / 8,
          strokeDasharray: `${em / 3}`,
        }),
        Plot.ruleY(rounds, {
          y: "mean",
          x1: "from",
          x2: "to",
          stroke: "var(--felt-text)",
          strokeWidth: em / 5,
        }),
      ],
    };
  });
  const rows = trades.slice(-100).map((trade) => [clock(trade.ms), number(trade.price)]);
  return html`${drawn}${tableBehind("The latest trades", ["Time", "Price"], rows)}`;
}

/**
 * The times that can be labelled without their labels touching.
 * @param {number[]} times In order.
 * @param {number} share How much of the whole length a label takes.
 */
function spacedOut(times, share) {
  const kept = [times[0]];
  for (const ms of times) if (ms - kept[kept.length - 1] >= share * times[times.length - 1]) kept.push(ms);
  return kept;
}
