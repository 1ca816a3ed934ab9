// One suit's market on a phone: bids on the left, offers on the right. No button ever moves.

import { suitFan } from "../../common/cards.js";
import { clippableName, dollars, signed } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { suitIcon } from "../../common/suits.js";
import { caption, justGotWorse, sayPriceChanged } from "../../phone/buttons.js";
import { justFilled } from "../../phone/nudge.js";
import { openPad } from "../../phone/pad.js";
import { cancel, quote, take } from "./orders.js";
import { pricesAt } from "./prices.js";

/** @import { Suit } from "../../common/suits.js" */
/** @import { Market, Play, Side } from "./views.js" */

/** Before a suit has traded, a first quote keeps this far from the blind price, as a share of it. */
const UNTRADED_MARGIN = 0.4;
/** A price above this share of the pot is more likely a doubled digit than a wish. */
const SENSIBLE_SHARE = 0.15;
const WORDS = {
  bid: { quote: "Bid", take: "Sell", with: "to", wait: "wait to buy" },
  offer: { quote: "Offer", take: "Buy", with: "from", wait: "wait to sell" },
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
  const dealt =
    seat && seat.dealt[suit] !== seat.cards[suit]
      ? html`<small class="muted">dealt ${seat.dealt[suit]}</small>`
      : nothing;
  return html`
    <div class="suit-row ${seat ? "" : "seatless"} ${change ? (change > 0 ? "bought" : "sold") : ""}" role="group" aria-label=${suit} tabindex="-1">
      ${bestQuote(play, suit, "bid")} ${quoteButtons(play, suit, "bid")}
      <p class="holding ${seat?.tip?.includes(suit) ? "tipped" : ""} ${chance ? "hinted" : ""}">
        ${suitFan(suit, seat?.cards[suit] ?? 0)}
        ${seat ? html`<span><b>${seat.cards[suit]}</b> ${dealt}</span>` : nothing}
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
  // A tap that was meant to cancel, or that fell on an empty place, must not take a quote that has just come.
  const cost = best && !own ? best.price * (side === "offer" ? 1 : -1) : Number.NEGATIVE_INFINITY;
  const guarded = justGotWorse(`take ${suit} ${side}`, cost) && Boolean(best) && !own;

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
      act: () => (guarded ? sayPriceChanged(app) : take(app, side, suit, best)),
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
  const { app, market, seat, live } = play;
  if (!seat) return nothing;
  const words = WORDS[side];
  const price = oneTapPrice(play, suit, side);
  const cost = price === null ? Number.NEGATIVE_INFINITY : price * (side === "bid" ? 1 : -1);
  const guarded = justGotWorse(`quote ${suit} ${side}`, cost);
  const disabled = !live || (side === "offer" && !seat.may_sell.includes(suit));
  const pad = () => openQuotePad(play, suit, side);
  const oneTap = () => {
    if (price === null) pad();
    else if (!guarded) quote(app, side, suit, price);
    // Nobody should be urged to outbid themselves.
    else if (!seat.own_quotes.includes(market.suits[suit][side]?.id ?? -1)) sayPriceChanged(app);
  };
  return html`
    <div class="quoting ${side === "bid" ? "buying" : "selling"}">
      <button ?disabled=${disabled} aria-disabled=${guarded} @click=${oneTap}>
        ${price === null ? html`${words.quote}<small aria-hidden="true">…</small>` : `${words.quote} ${price}`}
        <small class="caption" aria-hidden="true">${words.wait}</small>
      </button>
      <button ?disabled=${disabled} aria-label="${words.quote} another price" @click=${pad}>…</button>
    </div>`;
}

/**
 * One better than the best quote. With none, it is the seat's own last price again, or else one that is near
 * the suit's last trade. It is never a bid that the pad would question, or a fresh offer that crosses the bid.
 * @param {Play} play
 * @param {Suit} suit
 * @param {Side} side
 * @returns {number | null}
 */
function oneTapPrice(play, suit, side) {
  const { market, seat } = play;
  const { low, high, [side]: best } = market.suits[suit];
  const bottom = side === "offer" && !best ? Math.max(low, (oneTapPrice(play, suit, "bid") ?? 0) + 1) : low;
  const top = side === "bid" ? Math.min(high, seat?.max_bid ?? high, mostSensible(play)) : high;
  const last = pricesAt(market).last[suit]?.price;
  const traded = last && last <= mostSensible(play) ? last : undefined;
  const margin = traded ? 1 : Math.ceil(market.blind_price * UNTRADED_MARGIN);
  const near = (traded ?? market.blind_price) + (side === "bid" ? -margin : margin);
  const wishes = best
    ? [side === "bid" ? low : high]
    : [seat?.last_prices[side][suit], Math.max(bottom, Math.min(near, top))];
  return wishes.find((price) => price && bottom <= price && price <= top) ?? null;
}

/** @param {Play} play */
function mostSensible({ rules }) {
  return Math.ceil(rules.options.pot * SENSIBLE_SHARE);
}

/**
 * @param {Play} play
 * @param {Suit} suit
 * @param {Side} side
 */
function openQuotePad(play, suit, side) {
  const { app, rules } = play;
  const { majority_bonus, card_value, pot } = rules.options;
  const scale = majority_bonus
    ? `A goal card pays ${dollars(card_value * 100)}`
    : `The whole pot is ${dollars(pot * 100)}`;
  openPad(app, {
    title: html`${side === "bid" ? "Bid for" : "Offer"} ${suitIcon(suit, { named: true })} ${suit}`,
    verb: WORDS[side].quote,
    side: side === "bid" ? "buy" : "sell",
    context: () => {
      const { bid, offer } = /** @type {Market} */ (app.views.table.market).suits[suit];
      return `${bid ? `Best bid ${bid.price}` : "No bid"} · ${offer ? `best offer ${offer.price}` : "no offer"}`;
    },
    doubt: (price) => (side === "bid" && price > mostSensible(play) ? `That is very high. ${scale}.` : ""),
    send: (price) => quote(app, side, suit, price),
  });
}
