// Typed orders, for a student with a keyboard.

import { hasModifier } from "../../common/gesture.js";
import { html } from "../../common/lit.js";
import { SUITS } from "../../common/suits.js";
import { quote, take } from "./orders.js";

/** @import { Suit } from "../../common/suits.js" */
/** @import { Play, Quote, Side } from "./views.js" */

const HELP = "Type bs7 to bid, ah12 to offer, ffc to buy or aad to sell.";

/**
 * A typed order: a quote has a price, and a take has none. `side` is that of the quote made or taken.
 * @param {string} typed
 * @returns {{side: Side, suit: Suit, price: number | null} | null}
 */
function readOrder(typed) {
  const keys = typed.toLowerCase().replace(/\s/g, "");
  const [, verb, letter, digits] =
    /^([ab])([schd])(\d{1,5})$/.exec(keys) ?? /^(ff|aa)([schd])$/.exec(keys) ?? [];
  const suit = SUITS.find((each) => each[0] === letter);
  if (!suit) return null;
  return {
    side: verb === "b" || verb === "aa" ? "bid" : "offer",
    suit,
    price: digits ? Number(digits) : null,
  };
}

/** @type {{order: string, quote: Quote | null}} The quote that was showing when a take's suit was typed. */
let aimedAt = { order: "", quote: null };

// Typing anywhere on the page goes to the order line.
document.addEventListener("keydown", (event) => {
  const plain = /^[a-z]$/i.test(event.key) && !hasModifier(event);
  if (plain && !document.querySelector(".dialog")) document.getElementById("order")?.focus();
});

/** @param {Play} play */
export function orderLine({ app, market }) {
  /** @param {Event} event */
  function aim(event) {
    const order = readOrder(/** @type {HTMLInputElement} */ (event.target).value);
    if (JSON.stringify(order) === aimedAt.order) return;
    aimedAt = { order: JSON.stringify(order), quote: order && market.suits[order.suit][order.side] };
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (document.getElementById("order"));
    const [order, seen] = [readOrder(input.value), aimedAt.quote];
    if (!input.value.trim()) return;
    input.value = "";
    aimedAt = { order: "", quote: null };
    if (!order) app.say(HELP, "refused");
    else if (order.price !== null) quote(app, order.side, order.suit, order.price);
    else if (seen) take(app, order.side, order.suit, seen);
    else app.say(`There was no ${order.side} in ${order.suit} when you typed that.`, "refused");
  }

  return html`
    <form class="order-line" @submit=${submit}>
      <label for="order">Type an order, then Enter</label>
      <input id="order" autocomplete="off" autocapitalize="off" spellcheck="false" maxlength="20" placeholder="bs7, ah12, ffc, aad"
        aria-describedby="order-help" @input=${aim}>
      <p id="order-help" class="muted">
        <kbd>bs7</kbd> bids 7 for spades · <kbd>ah12</kbd> offers hearts at 12 · <kbd>ffc</kbd> buys clubs ·
        <kbd>aad</kbd> sells diamonds
      </p>
    </form>`;
}
