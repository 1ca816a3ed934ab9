// The controls of an order book: buyers on the left, sellers on the right. No button ever moves.

import { clippableName, number } from "../../common/format.js";
import { html } from "../../common/lit.js";
import { justGotWorse, noSeatWords } from "../../phone/buttons.js";
import { openPad } from "../../phone/pad.js";
import { button, lotsFor, lotsPicker, takeButton } from "./controls.js";
import { depth } from "./tables.js";
import { lotsAt } from "./words.js";

/** @import { Book, Market, Play, Side } from "./views.js" */

/** A price that gives away more than this share of the range of sums is more likely a slip than a wish. */
const SENSIBLE_SHARE = 0.25;
const SIDES = /** @type {const} */ ({
  bid: { verb: "Bid", way: "buy", sign: 1, arrow: "▲", keys: { better: "ArrowUp", pad: "I", cancel: "Z" } },
  ask: {
    verb: "Ask",
    way: "sell",
    sign: -1,
    arrow: "▼",
    keys: { better: "ArrowDown", pad: "A", cancel: "X" },
  },
});

/**
 * @param {Play} play
 * @param {Book} book
 */
export function bookPanel(play, book) {
  const own = play.seat?.book;
  const controls = html`
    <div class="choices">${taking(play, book, "sell")} ${taking(play, book, "buy")}</div>
    <div class="choices">${placing(play, book, "bid")} ${placing(play, book, "ask")}</div>
    <div class="choices">${ownOrder(play, "bid")} ${ownOrder(play, "ask")}</div>`;
  return html`
    <section class="card panel order-book" aria-label="Market" tabindex="-1">
      <div class="depths">
        ${depth(book, "bid", own?.bid?.price)} ${own && lotsPicker(play)} ${depth(book, "ask", own?.ask?.price)}
      </div>
      ${own ? controls : html`<p class="muted">${noSeatWords(play)}</p>`}
    </section>`;
}

/**
 * @param {Play} play
 * @param {Book} book
 * @param {"buy" | "sell"} way
 */
function taking(play, book, way) {
  const { market, seat, table } = play;
  const buying = way === "buy";
  const level = (buying ? book.asks : book.bids)[seat?.book?.[`${way}_level`] ?? 0];
  const guarded = justGotWorse(way, level ? level.price * (buying ? 1 : -1) : Number.NEGATIVE_INFINITY);
  if (!level) return html`<p class="take vacant">${buying ? "Nobody to buy from" : "Nobody to sell to"}</p>`;
  const named = level.seat !== null && level.seat !== seat?.seat;
  const words = named
    ? { detail: buying ? "from" : "to", player: clippableName(table.players, level.seat) }
    : { detail: `sum will be ${buying ? "higher" : "lower"}` };
  const command = { type: `${way}_at`, round: market.round, price: level.price };
  return takeButton(play, way, { price: level.price, ...words, guarded, command });
}

/**
 * @param {Play} play
 * @param {Book} book
 * @param {Side} side
 */
function placing(play, book, side) {
  const { verb, way, sign, arrow, keys } = SIDES[side];
  const price = oneTapPrice(play.market, book, side);
  return html`
    <div class="quoting ${side === "bid" ? "buying" : "selling"}">
      ${button(play, {
        label: html`<small aria-hidden="true">${arrow}&nbsp;</small>${verb} ${number(price)}`,
        detail: `wait to ${way}`,
        key: keys.better,
        act: () => place(play, side, price),
        guarded: justGotWorse(side, price * sign),
      })}
      ${button(play, { label: "…", name: `${verb} another price`, key: keys.pad, act: () => openOrderPad(play, side) })}
    </div>`;
}

/**
 * One better than the best on its side, or the public price if there is none, but never enough to trade.
 * @param {Market} market
 * @param {Book} book
 * @param {Side} side
 */
function oneTapPrice({ prices }, { bids, asks }, side) {
  const { sign } = SIDES[side];
  const [best, facing] = side === "bid" ? [bids[0], asks[0]] : [asks[0], bids[0]];
  const wish = best ? best.price + sign : prices[side];
  const price = facing && sign * wish >= sign * facing.price ? facing.price - sign : wish;
  return Math.min(Math.max(price, prices.low), prices.high);
}

/**
 * @param {Play} play
 * @param {Side} side
 */
function ownOrder(play, side) {
  const order = play.seat?.book?.[side];
  if (!order) return html`<p class="vacant">You have no ${side}</p>`;
  const words = { pending: "Cancelling…", done: `Your ${side} is cancelled` };
  return button(play, {
    label: `Your ${side}: ${order.lots > 1 ? lotsAt(order.lots, order.price) : number(order.price)}`,
    detail: "tap to cancel",
    look: "resting",
    key: SIDES[side].keys.cancel,
    act: () => play.app.send({ type: "cancel", quote: order.id }, words),
  });
}

/**
 * @param {Play} play
 * @param {Side} side
 * @param {number} price
 * @param {number} round The round in which the student chose the price.
 */
function place(play, side, price, round = play.market.round) {
  const { way } = SIDES[side];
  const lots = lotsFor(play, way);
  const order = `${side} to ${way} ${lotsAt(lots, price)}`;
  return play.app.send(
    { type: "place", round, side, price, lots },
    { pending: `Sending your ${order}…`, done: `You placed your ${order}` },
  );
}

/**
 * @param {Play} play
 * @param {Side} side
 */
function openOrderPad(play, side) {
  const { verb, way, sign } = SIDES[side];
  const latest = () => /** @type {Market & {book: Book}} */ (play.app.views.table.market);
  let { round } = play.market;
  openPad(play.app, {
    title: side === "bid" ? "The most you will pay" : "The least you will take",
    verb,
    side: way,
    minus: play.market.prices.low < 0,
    context: () => {
      const [[bid], [ask]] = [latest().book.bids, latest().book.asks];
      return `${bid ? `Best bid ${number(bid.price)}` : "No bid"} · ${ask ? `best ask ${number(ask.price)}` : "no ask"}`;
    },
    doubt: (price) => {
      const { public_value, prices } = latest();
      const far = sign * (price - public_value) > (prices.high - prices.low) * SENSIBLE_SHARE;
      const sum = number(Math.round(public_value));
      return far ? `That is very ${sign > 0 ? "high" : "low"}. An average sum is about ${sum}.` : "";
    },
    send: (price) => {
      // A card that turned behind the pad gets the price refused once, with that reason.
      const answer = place(play, side, price, round);
      round = latest().round;
      return answer;
    },
  });
}
