// Card sum's views. The three view modules in `pit/games/cardsum/` build them and say what the fields mean.

/** @typedef {"bid" | "ask"} Side */
/** @typedef {{value: number, name: string | null, copies: number, seen: number}} DeckCard */
/** @typedef {{maker: number, asker: number | null}} Request */
/** @typedef {Request & {id: number, ms: number, round: number, bid: number, ask: number, automatic: boolean}} MadeMarket */
/** @typedef {{price: number, lots: number, seat: number | null}} Level */
/** @typedef {{id: number, price: number, lots: number}} OwnOrder */
/** @typedef {{trade: number, ms: number, round: number, lots: number, price: number, counterparty: number | null}} Fill */
/** @typedef {{lots: number, why_not: string | null}} Allowance */
/** @typedef {{bids: Level[], asks: Level[], bars: Bar[], latest_bar: Bar | null}} Book */

/**
 * @typedef {object} Trade
 * @property {number} id
 * @property {number} ms
 * @property {number} round
 * @property {number} price
 * @property {number} lots
 * @property {number | null} buyer
 * @property {number | null} seller
 * @property {number} quote
 * @property {Side} side
 */

/**
 * @typedef {object} Bar
 * @property {number} ms
 * @property {number} round
 * @property {number | null} bid
 * @property {number | null} ask
 * @property {number | null} low
 * @property {number | null} high
 * @property {number | null} last
 * @property {number} lots
 */

/**
 * @typedef {object} Floor
 * @property {Request | null} called
 * @property {MadeMarket | null} open
 * @property {number[]} waiting
 * @property {number[]} passed
 * @property {number[]} turns_left
 * @property {number | null} closes_ms
 * @property {Request[]} requests
 * @property {number[]} done
 * @property {number[]} away
 * @property {number} narrowest
 * @property {number} widest
 * @property {MadeMarket[]} markets
 */

/**
 * @typedef {object} Result
 * @property {number} value
 * @property {number[][]} hands
 * @property {(number | null)[]} hand_seen
 * @property {number[]} positions
 * @property {number[]} profits_cents
 */

/**
 * @typedef {object} Market
 * @property {"quote" | "answer" | "floor" | "deserted" | "moving_on" | "book" | "settled"} step
 * @property {number | null} deadline_ms
 * @property {number} round
 * @property {number} rounds
 * @property {number[]} round_starts_ms
 * @property {number} seats
 * @property {number} cards_in_play
 * @property {(number | null)[]} centre
 * @property {DeckCard[]} deck
 * @property {{seat: number | null, cards: number[]}[] | null} open_hands
 * @property {number} public_value
 * @property {number[]} public_values
 * @property {{low: number, high: number, bid: number, ask: number}} prices
 * @property {number[] | null} positions
 * @property {Trade[]} trades
 * @property {number} trade_count
 * @property {Floor | null} floor
 * @property {Book | null} book
 * @property {Result | null} result
 */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {number[]} cards
 * @property {DeckCard[]} deck
 * @property {{mean: number, sd: number} | null} hint
 * @property {number} position
 * @property {number | null} break_even
 * @property {number} fees_cents
 * @property {number | null} profit_cents
 * @property {Fill[]} fills
 * @property {Allowance} buy
 * @property {Allowance} sell
 * @property {{quote: boolean, answer: number | null, ask: number[], offer: boolean, done: boolean, back: boolean} | null} floor
 * @property {{bid: OwnOrder | null, ask: OwnOrder | null, buy_level: number, sell_level: number} | null} book
 */

/** @typedef {import("../../phone/game.js").Play<Market, Seat>} Play */
/** @typedef {import("../../common/views.js").TableView<Market>} Table */

export {};
