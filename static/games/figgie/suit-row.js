// One suit's market on a phone: bids on the left, offers on the right. No button ever moves.

import { clippableName } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { suitIcon } from "../../common/suits.js";
import { caption, justGotWorse } from "../../phone/buttons.js";
import { openPad } from "../../phone/pad.js";
import { cancel, quote, take } from "./orders.js";

/** @import { App } from "../../common/app.js" */
/** @import { Suit } from "../../common/suits.js" */
/** @import { Market, Play, Side } from "./views.js" */

const WORDS = {
  bid: { quote: "Bid", arrow: "▲", take: "Sell", with: "to" },
  offer: { quote: "Offer", arrow: "▼", take: "Buy", with: "from" },
};

/**
 * @param {Play} play
 * @param {Suit} suit
 */
export function suitRow(play, suit) {
  const { seat } = play;
  const chance = seat?.odds ? `${Math.round(seat.odds[suit] * 100)}%` : "";
  return html`
    <div class="suit-row" role="group" aria-label=${suit} tabindex="-1">
      ${bestQuote(play, suit, "bid")} ${quoteButtons(play, suit, "bid")}
      <p class="holding ${seat?.tip?.includes(suit) ? "tipped" : ""}">
        ${suitIcon(suit, { named: true })}
        ${seat ? html`<b>${seat.cards[suit]}</b><small>held</small>` : nothing}
        ${chance ? html`<small class="tag" title="The chance that this is the goal">${chance}</small>` : nothing}
      </p>
      ${bestQuote(play, suit, "offer")} ${quoteButtons(play, suit, "offer")}
    </div>`;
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
        ${price === null ? html`${words.quote}<small aria-hidden="true">…</small>` : html`<small aria-hidden="true">${words.arrow}&nbsp;</small>${words.quote} ${price}`}
      </button>
      <button ?disabled=${disabled} aria-label="${words.quote} another price" @click=${pad}>…</button>
    </div>`;
}

/**
 * One better than the best quote or, once a trade has cleared it, the seat's own last price again.
 * @param {Play} play
 * @param {Suit} suit
 * @param {Side} side
 */
function oneTapPrice({ market, seat }, suit, side) {
  const { low, high, [side]: best } = market.suits[suit];
  const top = side === "bid" ? Math.min(high, seat?.max_bid ?? high) : high;
  const penny = side === "bid" ? low : high;
  const wishes = best ? [penny] : [seat?.last_prices[side][suit], side === "bid" ? low : null];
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
