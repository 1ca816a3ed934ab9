// Figgie's commands, each with what the phone says while it is on its way and once it is done.

/** @import { App } from "../../common/app.js" */
/** @import { Suit } from "../../common/suits.js" */
/** @import { Quote, Side } from "./views.js" */

/**
 * @param {App} app
 * @param {Side} side
 * @param {Suit} suit
 * @param {number} price
 */
export function quote(app, side, suit, price) {
  const order = side === "bid" ? `${price} for ${suit}` : `${suit} at ${price}`;
  const words = side === "bid" ? ["Bidding", "You bid"] : ["Offering", "You offered"];
  return app.send(
    { type: side, suit, price },
    { pending: `${words[0]} ${order}…`, done: `${words[1]} ${order}` },
  );
}

/**
 * Its fill says when it is done.
 * @param {App} app
 * @param {Side} side The side of the quote that is taken.
 * @param {Suit} suit
 * @param {Quote} taken
 */
export function take(app, side, suit, taken) {
  const [type, verb] = side === "offer" ? ["buy", "Buying"] : ["sell", "Selling"];
  return app.send({ type, quote: taken.id }, { pending: `${verb} ${suit} at ${taken.price}…` });
}

/**
 * @param {App} app
 * @param {Side} side
 * @param {Quote} own
 */
export function cancel(app, side, own) {
  return app.send(
    { type: "cancel", quote: own.id },
    { pending: "Cancelling…", done: `Your ${side} is cancelled` },
  );
}
