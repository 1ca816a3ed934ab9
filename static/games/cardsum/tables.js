// The book's depth and the players' results, for the phone and the projector alike.

import { number, playerName, signed, signedDollars } from "../../common/format.js";
import { html } from "../../common/lit.js";

/** @import { Player } from "../../common/views.js" */
/** @import { Result, Side } from "./views.js" */

/**
 * One side of the book, best price first, with a bar for the lots waiting at each.
 * @param {Record<"bids" | "asks", {price: number, lots: number}[]>} book
 * @param {Side} side
 * @param {number} [ownPrice]
 */
export function depth({ bids, asks }, side, ownPrice) {
  const levels = side === "bid" ? bids : asks;
  const most = Math.max(...[...bids, ...asks].map((level) => level.lots));
  const rows = levels.map(
    ({ price, lots }) => html`
      <li class=${price === ownPrice ? "own-level" : ""} style="--share: ${(100 * lots) / most}%">
        <b>${number(price)}</b> <span>${most > 1 ? `×${number(lots)}` : ""}</span>
      </li>`,
  );
  return html`
    <div class="depth ${side}s">
      <p class="muted">${side === "bid" ? "Buyers" : "Sellers"}</p>
      ${rows.length ? html`<ol class="plain-list">${rows}</ol>` : html`<p class="muted">none</p>`}
    </div>`;
}

/** @param {Result} result The seats, most profitable first. */
export function ranking({ profits_cents }) {
  return [...profits_cents.keys()].sort((one, other) => profits_cents[other] - profits_cents[one]);
}

/**
 * @param {Player[]} players
 * @param {Result} result
 * @param {number[]} seats
 * @param {number} [own]
 */
export function profits(players, { hands, hand_seen, positions, profits_cents }, seats, own) {
  const rows = seats.map((seat) => {
    const seen = hand_seen[seat];
    return html`
      <tr class=${seat === own ? "reader" : ""}>
        <th scope="row" dir="auto">${playerName(players, seat)}</th>
        <td>${seen === null ? "none" : number(hands[seen].reduce((sum, value) => sum + value))}</td>
        <td>${signed(positions[seat])}</td>
        <td><b>${signedDollars(profits_cents[seat])}</b></td>
      </tr>`;
  });
  const columns = [
    seats.length < players.length ? `Best of ${number(players.length)}` : "Player",
    hands[0].length > 1 ? "Hand" : "Card",
    "Lots",
    "Profit",
  ];
  return html`
    <table class="profits">
      <tr>${columns.map((column) => html`<th scope="col" class="muted">${column}</th>`)}</tr>
      ${rows}
    </table>`;
}
