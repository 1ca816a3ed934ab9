// Figgie's views. `pit/games/figgie/view.py` builds them and says what the fields mean.

/** @import { Suit } from "../../common/suits.js" */

/** @typedef {"bid" | "offer"} Side */
/** @typedef {Record<Suit, number>} Cards */
/** @typedef {{id: number, price: number, seat: number | null}} Quote */
/** @typedef {{ms: number, suit: Suit, price: number, buyer: number | null, seller: number | null, side: Side}} Trade */
/** @typedef {{held: Cards, payout_cents: number, bonus_cents: number, profit_cents: number}} SeatResult */
/** @typedef {{goal: Suit, deck: Cards, insider: number | null, best_guess: number, seats: SeatResult[]}} Result */

/**
 * @typedef {object} Market
 * @property {Record<Suit, {bid: Quote | null, offer: Quote | null, low: number, high: number}>} suits
 * @property {number} blind_price
 * @property {{bank_cents: number, card_count: number, net: Cards}[] | null} accounts
 * @property {Cards[] | null} open_hands
 * @property {Trade[]} trades
 * @property {Result | null} result
 */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {Cards} dealt
 * @property {Cards} cards
 * @property {Suit[] | null} tip
 * @property {Cards | null} odds
 * @property {number} bank_cents
 * @property {number} ante_cents
 * @property {number} trading_cents
 * @property {number} fees_cents
 * @property {{trade: number, cards: number}[]} fills
 * @property {number[]} own_quotes
 * @property {Record<Side, Record<Suit, number | null>>} last_prices
 * @property {Suit[]} may_sell
 * @property {number} max_bid
 */

/** @typedef {import("../../phone/game.js").Play<Market, Seat>} Play */
/** @typedef {import("../../common/views.js").TableView<Market>} Table */

export {};
