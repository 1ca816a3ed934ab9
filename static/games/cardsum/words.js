// Card sum in words, for the phone and the projector alike.

import { number, playerName } from "../../common/format.js";
import { html } from "../../common/lit.js";

/** @import { Player } from "../../common/views.js" */
/** @import { Fill, Floor, Request, Trade } from "./views.js" */

/** @typedef {(seat: number | null) => string} Naming */

/**
 * Names the players, and calls the reader's own seat "you".
 * @param {Player[]} players
 * @param {number} [own]
 * @returns {Naming}
 */
export function naming(players, own, nameOf = playerName) {
  return (seat) => (seat === own ? "you" : nameOf(players, seat));
}

/** @param {string} text */
export function sentence(text) {
  return text.replace(/^(you|someone)\b/, (word) => word[0].toUpperCase() + word.slice(1));
}

/** @param {{bid: number, ask: number}} market Beside a minus sign, a dash would be misread. */
export function twoWay({ bid, ask }) {
  return `${number(bid)} ${bid < 0 ? "to" : "–"} ${number(ask)}`;
}

/**
 * `at 25` or `3 at 25`.
 * @param {number} lots
 * @param {number} price
 */
export function lotsAt(lots, price) {
  return `${lots > 1 ? `${lots} ` : ""}at ${number(price)}`;
}

/** @param {number} position */
export function positionInWords(position) {
  return position ? `${position > 0 ? "Long" : "Short"} ${Math.abs(position)}` : "Flat";
}

/**
 * A trade, told from the side of whoever took the price.
 * @param {Naming} name
 * @param {Trade} trade
 */
export function tradeInWords(name, { price, lots, buyer, seller, side }) {
  const [taker, did, maker] = side === "ask" ? [buyer, "bought", seller] : [seller, "sold", buyer];
  const other = maker === null ? "" : `${side === "ask" ? "from" : "to"} ${name(maker)}`;
  return html`${sentence(name(taker))} ${did} <b>${lotsAt(lots, price)}</b> ${other}`;
}

/**
 * @param {Naming} name
 * @param {Fill} fill
 */
export function fillInWords(name, { lots, price, counterparty }) {
  const other = counterparty === null ? "" : ` ${lots > 0 ? "from" : "to"} ${name(counterparty)}`;
  return `You ${lots > 0 ? "bought" : "sold"} ${lotsAt(Math.abs(lots), price)}${other}`;
}

/**
 * @param {Naming} name
 * @param {Request} request
 */
export function requestInWords(name, { maker, asker }) {
  return sentence(asker === maker ? `${name(maker)} offered one` : `${name(asker)} asked ${name(maker)}`);
}

/**
 * @param {Naming} name
 * @param {number[]} seats
 */
export function waitingFor(name, seats) {
  return `Waiting for ${seats.length > 1 ? `${seats.length} players` : name(seats[0])}`;
}

/**
 * What a table that makes markets on request is doing.
 * @param {Naming} name
 * @param {Floor} floor
 * @param {number} seats
 */
export function stepInWords(name, { called, open, away, closes_ms }, seats) {
  if (called) return `${name(called.maker)} is making a market`;
  if (open) {
    const [maker, automatic] = [name(open.maker), open.automatic ? " (automatic)" : ""];
    return `${maker === "you" ? "Your market" : `Market from ${maker}`}${automatic}`;
  }
  if (away.length === seats) return "Everyone is away";
  return closes_ms === null ? "Moving on" : "The floor is open";
}

/** @param {import("../../common/views.js").Calls["tallies"]} tallies The median of the sums that were called. */
export function middleCall(tallies) {
  const calls = tallies
    .flatMap(({ call, count }) => Array(count).fill(call))
    .sort((one, other) => one - other);
  return (calls[(calls.length - 1) >> 1] + calls[calls.length >> 1]) / 2;
}
