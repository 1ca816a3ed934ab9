// What a table's tape says of each suit.

/** @import { Suit } from "../../common/suits.js" */
/** @import { Trade } from "./views.js" */

/**
 * @typedef {object} Prices
 * @property {Partial<Record<Suit, {price: number, before: number | undefined}>>} last Each suit's last two.
 * @property {Suit | null} dearest By its last price. As in the debrief, a tie goes to the suit that traded last.
 * @property {Trade | null} highest The first trade at the table's highest price.
 */

/** @type {WeakMap<Trade[], Prices>} A tape keeps its identity until it grows. */
const known = new WeakMap();

/**
 * @param {{trades: Trade[]}} market
 * @returns {Prices}
 */
export function pricesAt({ trades }) {
  const prices = known.get(trades) ?? read(trades);
  known.set(trades, prices);
  return prices;
}

/** @param {Trade[]} trades */
function read(trades) {
  /** @type {Prices} */
  const prices = { last: {}, dearest: null, highest: null };
  for (const trade of trades) {
    prices.last[trade.suit] = { price: trade.price, before: prices.last[trade.suit]?.price };
    if (trade.price > (prices.highest?.price ?? 0)) prices.highest = trade;
  }
  const lastPrice = (/** @type {Suit | null} */ suit) => (suit && prices.last[suit]?.price) || 0;
  for (const { suit } of trades) if (lastPrice(suit) >= lastPrice(prices.dearest)) prices.dearest = suit;
  return prices;
}
