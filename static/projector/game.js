// What the projector's shell and a game's modules agree on.

/** @import { Calls, TableView } from "../common/views.js" */

/**
 * @typedef {object} Scale What all of a game's tiles share.
 * @property {number} low
 * @property {number} high
 * @property {number} leastEm How wide a tile must be to hold its prices.
 * @property {number} leastBriefEm
 */

/**
 * @typedef {object} Layout How the wall is divided.
 * @property {number} columns
 * @property {number} rows
 * @property {number} perPage
 * @property {number} textRem
 * @property {number} widthEm A tile's.
 * @property {boolean} brief A tile has room for one figure only.
 * @property {boolean} wide Its heading has room for whole words.
 * @property {boolean} tall
 * @property {boolean} roomy It has room for a name as well.
 */

/** @typedef {{note: unknown, found: boolean | null, body: unknown}} Face `found` is whether prices did their job. */
/** @typedef {{title: string, short: string, key: string, against: unknown}} Score How well prices did. */
/** @typedef {{ms: number, of: unknown, price: number, before: number | undefined}} Move */

/**
 * @typedef {object} ProjectorGame Every table that it is given has a market. `now` is the hand's clock.
 * @property {(table: TableView) => number} tradeCount
 * @property {(table: TableView) => number[]} profits In cents by seat, once it has settled.
 * @property {(table: TableView) => unknown} headline The last trade, in one line.
 * @property {(table: TableView, now: number) => unknown} spotlight
 * @property {(table: TableView) => unknown} reveal It takes the spotlight's place once the table has settled.
 * @property {(tables: TableView[]) => Scale} scale
 * @property {(layout: Layout) => string} legend What the tiles show.
 * @property {(table: TableView, scale: Scale, layout: Layout, turned: boolean) => Face} tile
 * @property {(table: TableView) => unknown} shownOnTile It changes whenever the tile would, and seldom otherwise.
 * @property {(settled: TableView[], layout: Layout) => Score} score
 * @property {(table: TableView) => Move | undefined} lastMove
 * @property {(traded: TableView[]) => unknown} record The ticker's first item.
 * @property {string} CALLED What a final's watchers call.
 * @property {(table: TableView, tallies: Calls["tallies"]) => unknown} roomsCall
 */

export {};
