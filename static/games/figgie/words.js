// Figgie in words and small tables, for the phone and the projector alike.

import { playerName, signedDollars } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { SUITS, suitIcon } from "../../common/suits.js";

/** @import { Player } from "../../common/views.js" */
/** @import { Result, Trade } from "./views.js" */

/**
 * A trade, told from the side of whoever took the price.
 * @param {Player[]} players
 * @param {Trade} trade
 */
export function tradeInWords(players, { suit, price, buyer, seller, side }) {
  const card = html`${suitIcon(suit)} at <b>${price}</b>`;
  if (buyer === null) return html`Someone ${side === "offer" ? "bought" : "sold"} ${card}`;
  return side === "offer"
    ? html`${playerName(players, buyer)} bought ${card} from ${playerName(players, seller)}`
    : html`${playerName(players, seller)} sold ${card} to ${playerName(players, buyer)}`;
}

/** @param {Result} result The suit that pointed to the goal. */
export function longestSuit({ deck }) {
  return SUITS.reduce((longest, suit) => (deck[suit] > deck[longest] ? suit : longest));
}

/**
 * Everyone's final cards and profit, best first.
 * @param {Player[]} players
 * @param {Result} result
 * @param {number} [own]
 */
export function finalHands(players, { seats, goal, insider }, own) {
  const order = [...seats.keys()].sort((one, other) => seats[other].profit_cents - seats[one].profit_cents);
  const marked = (/** @type {string} */ suit) => (suit === goal ? "goal" : "");
  return html`
    <table class="seats">
      <tr>
        <th scope="col">Cards at the bell</th>
        ${SUITS.map((suit) => html`<th scope="col" class=${marked(suit)}>${suitIcon(suit)}</th>`)}
        <th scope="col" class="money">Profit</th>
      </tr>
      ${order.map(
        (seat) => html`
          <tr class=${seat === own ? "reader" : ""}>
            <th scope="row" dir="auto">
              ${seat === insider ? html`<span class="tag" dir="ltr">insider</span> ` : nothing}${playerName(players, seat)}
            </th>
            ${SUITS.map((suit) => html`<td class=${marked(suit)}>${seats[seat].held[suit]}</td>`)}
            <td class="money"><b>${signedDollars(seats[seat].profit_cents)}</b></td>
          </tr>`,
      )}
    </table>`;
}
