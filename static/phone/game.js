// What the phone's shell and a game's module agree on.

/** @import { App } from "../common/app.js" */
/** @import { Call, Calls, RulesView, TableView } from "../common/views.js" */

/**
 * @template [Market=any], [Seat=any]
 * @typedef {object} Play
 * @property {App} app
 * @property {TableView<Market>} table
 * @property {Market} market
 * @property {Seat | null} seat It is null for someone who only watches.
 * @property {RulesView} rules
 * @property {boolean} live Whether this phone can trade right now.
 * @property {number} now_ms The hand's clock as trading sees it: it stands still during a belief check.
 */

/**
 * @typedef {object} PhoneGame
 * @property {(play: Play) => {ends_ms: number, figure: string, caption: string}} heading
 *   The time that the header counts down to, and the two lines at its right.
 * @property {(play: Play) => unknown} trading
 * @property {(play: Play) => unknown} result The top of the result screen.
 * @property {(play: Play) => unknown} reveal Everyone's cards, further down it.
 * @property {(play: Play, timeLeft: () => string) => void} ask Opens a dialog that sends the game's `believe`.
 * @property {import("./practice.js").Coach} teach
 * @property {(rules: RulesView) => import("./first-minute.js").Step[]} firstMinute
 * @property {(play: Play) => unknown} calling In the place of `trading`, for somebody who watches a final.
 * @property {(play: Play, call: Call, tallies: Calls["tallies"]) => unknown} callResult How their call did.
 */

export {};
