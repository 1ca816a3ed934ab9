// Watching a final of Figgie: its prices, and a button to call each suit.

import { suitFan } from "../../common/cards.js";
import { number } from "../../common/format.js";
import { html } from "../../common/lit.js";
import { SUITS, suitIcon } from "../../common/suits.js";
import { accounts, news } from "./phone.js";
import { lastPrice } from "./suit-row.js";

/** @import { Suit } from "../../common/suits.js" */
/** @import { Call, Calls } from "../../common/views.js" */
/** @import { Play } from "./views.js" */

/** @param {Play} play */
export function calling(play) {
  return html`
    <div class="watched">
      <h2>Which suit is the goal? <span class="muted">The first to call it, and not change, wins an honour.</span></h2>
      <div class="suit-calls">${SUITS.map((suit) => callButton(play, suit))}</div>
      ${news(play)} ${accounts(play)}
    </div>`;
}

/**
 * @param {Play} play
 * @param {Call} call
 * @param {Calls["tallies"]} tallies
 */
export function callResult({ market }, call, tallies) {
  const goal = market.result?.goal;
  const right = tallies.find((each) => each.call === goal)?.count ?? 0;
  const all = tallies.reduce((sum, { count }) => sum + count, 0);
  return html`
    <b>You called ${suitIcon(/** @type {Suit} */ (call))}${call === goal ? ", and you were right" : ""}.</b>
    ${number(right)} of ${number(all)} found the goal.`;
}

/**
 * @param {Play} play
 * @param {Suit} suit
 */
function callButton({ app, market }, suit) {
  const { bid, offer } = market.suits[suit];
  const mine = app.views.me.call === suit;
  const call = () =>
    app.send({ type: "call", call: suit }, { pending: "Calling…", done: `You called ${suit}` });
  return html`
    <button class=${mine ? "chosen" : ""} aria-pressed=${mine} ?disabled=${!app.link.online} @click=${call}>
      ${suitFan(suit, 1)}
      <span>
        <span class="figure">${lastPrice(market, suit)}</span>
        <small><span class="buying">bid ${bid?.price ?? "–"}</span> · <span class="selling">offer ${offer?.price ?? "–"}</span></small>
      </span>
      <b>${mine ? "✓ Your call" : `Call ${suit}`}</b>
    </button>`;
}
