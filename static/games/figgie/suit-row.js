// One suit's market on a phone: bids on the left, offers on the right. No button ever moves.

import { suitFan } from "../../common/cards.js";
import { clippableName, signed } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { suitIcon } from "../../common/suits.js";
import { caption, justGotWorse } from "../../phone/buttons.js";
import { justFilled } from "../../phone/nudge.js";
import { openPad } from "../../phone/pad.js";
import { cancel, quote, take } from "./orders.js";
import { pricesAt } from "./prices.js";

/** @import { App } from "../../common/app.js" */
/** @import { Suit } from "../../common/suits.js" */
/** @import { Market, Play, Side } from "./views.js" */

/** Before a suit has traded, a first quote keeps this far from the blind price, as a share of it. */
const UNTRADED_MARGIN = 0.4;
const WORDS = {
  bid: { quote: "Bid", take: "Sell", with: "to" },
  offer: { quote: "Offer", take: "Buy", with: "from" },
};

/**
 * @param {Play} play
 * @param {Suit} suit
 */
export function suitRow(play, suit) {
  const { seat, market } = play;
  const chance = seat?.odds ? `${Math.round(seat.odds[suit] * 100)}%` : "";
  const fill = justFilled(seat?.fills.length) ? seat?.fills[seat.fills.length - 1] : undefined;
  const change = fill && market.trades[fill.trade]?.suit === suit ? fill.cards : 0;
  return html`
    <div class="suit-row ${change ? (change > 0 ? "bought" : "sold") : ""}" role="group" aria-label=${suit} tabindex="-1">
      ${bestQuote(play, suit, "bid")} ${quoteButtons(play, suit, "bid")}
      <p class="holding ${seat?.tip?.includes(suit) ? "tipped" : ""} ${chance ? "hinted" : ""}">
        ${suitFan(suit, seat?.cards[suit] ?? 0)}
        ${seat ? html`<span><b>${seat.cards[suit]}</b> <small class="muted">dealt ${seat.dealt[suit]}</small></span>` : nothing}
        <small>${lastPrice(market, suit)}</small>
        ${chance ? html`<small class="tag" title="The chance that this is the goal">${chance}</small>` : nothing}
        ${change ? html`<span class="change" aria-hidden="true">${signed(change)}</span>` : nothing}
      </p>
      ${bestQuote(play, suit, "offer")} ${quoteButtons(play, suit, "offer")}
    </div>`;
}

/**
 * @param {Market} market
 * @param {Suit} suit
 */
export function lastPrice(market, suit) {
  const last = pricesAt(market).last[suit];
  if (!last) return html`<span class="muted">not traded</span>`;
  const change = last.price - (last.before ?? last.price);
  const arrow = html` <span class="trend" role="img" aria-label=${change > 0 ? "up" : "down"}>${change > 0 ? "▲" : "▼"}</span>`;
  return html`last <strong>${last.price}</strong>${change ? arrow : nothing}`;
}

/**
 * @param {Play} play
 * @param {Suit} suit
 * @param {Side} side
 */
function bestQuote({ app, market, seat, table, live }, suit, side) {
  const best = market.suits[suit][side];
  const words = WORDS[side];
  const own = best && seat?.own_quotes.includes(best.id);
  // A tap that was meant to cancel must not take the quote that has just replaced it.
  const cost = own ? Number.NEGATIVE_INFINITY : Number(best?.price) * (side === "offer" ? 1 : -1);
  const guarded = Boolean(best) && justGotWorse(`take ${suit} ${side}`, cost);

  let face = { look: "none", label: `No ${side}`, detail: caption(""), act: () => {} };
  if (best && own) {
    const label = `Your ${side}: ${best.price}`;
    face = { look: "own", label, detail: caption("tap to cancel"), act: () => cancel(app, side, best) };
  } else if (best) {
    const unable = seat && side === "bid" && !seat.may_sell.includes(suit);
    face = {
      look: `${words.take.toLowerCase()} ${unable ? "unable" : ""}`,
      label: seat ? `${words.take} at ${best.price}` : `${words.quote} ${best.price}`,
      detail: unable
        ? caption("you hold none")
        : caption(seat ? words.with : "by", clippableName(table.players, best.seat)),
      act: () => guarded || take(app, side, suit, best),
    };
  }
  return html`
    <button class="best ${side} ${face.look}" ?disabled=${!live || !best} aria-disabled=${guarded} @click=${face.act}>
      ${face.label} ${face.detail}
    </button>`;
}

/**
 * @param {Play} play
 * @param {Suit} suit
 * @param {Side} side
 */
function quoteButtons(play, suit, side) {
  const { app, seat, live } = play;
  const words = WORDS[side];
  const price = oneTapPrice(play, suit, side);
  const cost = price === null ? Number.NEGATIVE_INFINITY : price * (side === "bid" ? 1 : -1);
  const guarded = justGotWorse(`quote ${suit} ${side}`, cost);
  const disabled = !live || (side === "offer" && !seat?.may_sell.includes(suit));
  const pad = () => openQuotePad(app, suit, side);
  const oneTap = price === null ? pad : () => guarded || quote(app, side, suit, price);
  return html`
    <div class="quoting ${side === "bid" ? "buying" : "selling"}">
      <button ?disabled=${disabled} aria-disabled=${guarded} @click=${oneTap}>
        ${price === null ? html`${words.quote}<small aria-hidden="true">…</small>` : `${words.quote} ${price}`}
      </button>
      <button ?disabled=${disabled} aria-label="${words.quote} another price" @click=${pad}>…</button>
    </div>`;
}

/**
 * One better than the best quote. With none, it is the seat's own last price again, or else one that is near
 * the suit's last trade.
 * @param {Play} play
 * @param {Suit} suit
 * @param {Side} side
 */
function oneTapPrice({ market, seat }, suit, side) {
  const { low, high, [side]: best } = market.suits[suit];
  const top = side === "bid" ? Math.min(high, seat?.max_bid ?? high) : high;
  const traded = pricesAt(market).last[suit]?.price;
  const margin = traded ? 1 : Math.ceil(market.blind_price * UNTRADED_MARGIN);
  const near = (traded ?? market.blind_price) + (side === "bid" ? -margin : margin);
  const wishes = best
    ? [side === "bid" ? low : high]
    : [seat?.last_prices[side][suit], Math.max(low, Math.min(near, top))];
  return wishes.find((price) => price && low <= price && price <= top) ?? null;
}

/**
 * @param {App} app
 * @param {Suit} suit
 * @param {Side} side
 */
function openQuotePad(app, suit, side) {
  openPad(app, {
    title: html`${side === "bid" ? "Bid for" : "Offer"} ${suitIcon(suit, { named: true })} ${suit}`,
    verb: WORDS[side].quote,
    side: side === "bid" ? "buy" : "sell",
    context: () => {
      const { bid, offer } = /** @type {Market} */ (app.views.table.market).suits[suit];
      return `${bid ? `Best bid ${bid.price}` : "No bid"} · ${offer ? `best offer ${offer.price}` : "no offer"}`;
    },
    send: (price) => quote(app, side, suit, price),
  });
}
