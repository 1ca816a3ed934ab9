// Card sum on the wall: each table's round, turned cards and latest market, and how near that came to the sum.

import { counted, number } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { playingCard } from "./cards.js";
import { twoWay } from "./words.js";

/** @import { Market, Result, Table } from "./views.js" */
/** @import { Layout, Scale } from "../../projector/game.js" */

const DIGIT_EM = 0.64;
const SCALE_STEP = 10;
/** A price is near the sum within this share of the range of one card: 3, in the standard deck. */
const NEAR = 1 / 6;
/** The share of tables whose prices fit the scale, so that one wild price does not squeeze the rest. */
const IN_SCALE = 0.9;

/** @param {Table} table */
export function tradeCount({ market }) {
  return market.trade_count;
}

/** @param {Table} table */
export function profits({ market }) {
  return market.result?.profits_cents ?? [];
}

/**
 * It is centred on what the sum is expected to be before any card is seen.
 * @param {Table[]} tables
 * @returns {Scale}
 */
export function scale(tables) {
  const middle = tables[0]?.market.public_values[0] ?? 0;
  const prices = tables.flatMap(({ market }) => latestMarket(market)?.price ?? []);
  const away = prices.map((price) => Math.abs(price - middle)).sort((one, other) => one - other);
  const reach =
    SCALE_STEP * Math.max(2, Math.ceil((away[Math.ceil((away.length - 1) * IN_SCALE)] ?? 0) / SCALE_STEP));
  const digits = Math.max(2, ...[middle, ...prices].map((price) => number(Math.round(price)).length));
  return {
    low: middle - reach,
    high: middle + reach,
    leastEm: 3.3 + 2 * DIGIT_EM * digits,
    leastBriefEm: 1.1 + DIGIT_EM * digits,
  };
}

/** @param {Table} table */
export function shownOnTile({ market }) {
  return `${market.round} ${market.trade_count} ${market.floor?.markets.length}`;
}

/** @param {Layout} layout */
export function legend({ brief }) {
  return brief ? "Each table’s latest price" : "Centre cards and latest market";
}

/**
 * @param {Table} table
 * @param {Scale} scale
 * @param {Layout} layout
 * @param {boolean} turned
 */
export function tile({ market }, { low, high }, { brief, wide, widthEm }, turned) {
  const latest = latestMarket(market);
  const sum = turned ? market.result?.value : undefined;
  const miss = sum === undefined ? null : missAt(market);
  const found = miss && miss.price <= miss.limit;
  if (brief) {
    const figure = miss
      ? `±${number(Math.round(miss.price))}`
      : latest
        ? number(Math.round(latest.price))
        : "–";
    return { note: "", found, body: html`<b>${figure}</b>` };
  }
  const round = wide ? `Round ${market.round}` : `${market.round} of ${market.rounds}`;
  const place = (/** @type {number} */ price) => Math.min(1, Math.max(0, (price - low) / (high - low)));
  const body = html`
    <div class="sum-tile">
      ${sum === undefined ? centreCards(market, widthEm) : html`<p>Sum <b>${number(sum)}</b></p>`}
      <p class=${sum === undefined && latest ? "latest" : "muted"}>${latest?.words ?? "No price"}</p>
      <p class="price-line">
        ${latest ? html`<i style="--place: ${place(latest.price)}"></i>` : nothing}
        ${sum === undefined ? nothing : html`<i class="sum" style="--place: ${place(sum)}"></i>`}
      </p>
    </div>`;
  const off =
    miss &&
    (miss.price ? `${number(miss.price < SCALE_STEP ? miss.price : Math.round(miss.price))} off` : "Exact");
  return { note: turned ? (off ?? "") : round, found, body };
}

/**
 * @param {Table[]} tables
 * @param {Layout} layout
 */
export function score(tables, { brief }) {
  const misses = tables.flatMap(({ market }) => missAt(market) ?? []);
  if (!misses.length)
    return { title: "No markets, so no prices", short: "no prices", key: "", against: nothing };
  const mean = (/** @type {"price" | "faceUp"} */ which) =>
    number(Number((misses.reduce((sum, miss) => sum + miss[which], 0) / misses.length).toFixed(1)));
  const near = misses.filter(({ price, limit }) => price <= limit).length;
  const limits = [...new Set(misses.map(({ limit }) => number(limit)))];
  return {
    title: `Prices came near the sum at ${number(near)} of ${counted(misses.length, "table")}${misses.length < tables.length ? " with a price" : ""}`,
    short: `${mean("price")} off`,
    key: `${brief ? "Filled" : "Green"}: the last price was within ${limits.join(" or ")} of the sum`,
    against: html`Average miss <b>${mean("price")}</b>, by face-up cards alone <b>${mean("faceUp")}</b>`,
  };
}

/** @param {Table} table */
export function lastMove({ market: { trades } }) {
  const trade = trades[trades.length - 1];
  return trade && { ...trade, of: nothing, before: trades[trades.length - 2]?.price };
}

/** @param {Table[]} tables Each has cards of its own, so their prices set no records. */
export function record(tables) {
  const busiest = tables.reduce((one, other) => (tradeCount(other) > tradeCount(one) ? other : one));
  return html`<b>Busiest</b> · Table ${busiest.number}: ${counted(tradeCount(busiest), "trade")}`;
}

/**
 * The last market that somebody made, or in a book the last trade. Its `price` is its middle.
 * @param {Market} market
 */
function latestMarket({ floor, trades }) {
  const made = floor?.markets.filter(({ automatic }) => !automatic).pop();
  if (made) return { price: (made.bid + made.ask) / 2, words: twoWay(made) };
  const last = floor ? undefined : trades[trades.length - 1];
  return last && { price: last.price, words: `at ${number(last.price)}` };
}

/** @param {Market} market How far from the sum its last price was, and a guess from the face-up cards. */
function missAt(market) {
  const [latest, { value }] = [latestMarket(market), /** @type {Result} */ (market.result)];
  if (!latest) return null;
  const values = market.deck.map((card) => card.value);
  const limit = Math.max(1, Math.round(NEAR * (Math.max(...values) - Math.min(...values))));
  return { price: Math.abs(latest.price - value), faceUp: Math.abs(market.public_value - value), limit };
}

/**
 * As many as fit, ending at the latest to be turned. A table that settled early keeps the rest for the bell.
 * @param {Market} market
 * @param {number} widthEm
 */
function centreCards({ centre, round, deck }, widthEm) {
  const digits = Math.max(2, ...[deck[0], deck[deck.length - 1]].map(({ value }) => number(value).length));
  const fit = Math.max(1, Math.floor((widthEm - 0.4) / (DIGIT_EM * digits + 0.45)));
  const first = Math.max(0, round - 1 - fit);
  const cards = centre.map((card, place) => (place < round - 1 ? card : null)).slice(first, first + fit);
  return html`<p class="centre-cards">${cards.map((card) => playingCard(card, {}))}</p>`;
}
