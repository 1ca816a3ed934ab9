// What the projector's shell and a game's module agree on.

/** @import { TableView } from "../common/views.js" */

/**
 * @typedef {object} ProjectorGame `now` is the hand's clock.
 * @property {(table: TableView) => number} tradeCount
 * @property {(table: TableView, now: number) => unknown} headline One line, beside the table's name.
 * @property {(table: TableView, now: number) => unknown} spotlight
 * @property {(table: TableView) => unknown} reveal It takes the spotlight's place once the table has settled.
 * @property {(table: TableView, now: number) => {note: unknown, body: unknown}} tile
 */

export {};
