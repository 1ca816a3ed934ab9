// A better price or anyone's trade can remove a student's quote. Unexplained, that looks like a fault.

import { SUITS } from "../../common/suits.js";

/** @import { Suit } from "../../common/suits.js" */
/** @import { Play, Side } from "./views.js" */

/** @typedef {{side: Side, suit: Suit, id: number}} Standing */

const SIDES = /** @type {const} */ (["bid", "offer"]);

let drawn = { hand: 0, trades: 0, own: /** @type {Standing[]} */ ([]) };

/** @param {Play} play Call it on every draw. */
export function tellOfLostQuotes({ app, market, seat, table }) {
  if (!seat) return;
  const all = SUITS.flatMap((suit) =>
    SIDES.map((side) => ({ side, suit, id: market.suits[suit][side]?.id ?? -1 })),
  );
  const before = drawn;
  const own = all.filter(({ id }) => seat.own_quotes.includes(id));
  drawn = { hand: table.hand, trades: market.trades.length, own };
  // A refusal, an order on its way and the student's own fill all matter more.
  const busy = app.notice && app.notice.kind !== "done";
  if (before.hand !== table.hand || busy || seat.fills.some(({ trade }) => trade >= before.trades)) return;

  const lost = before.own.filter(
    ({ side, suit }) => !own.some((now) => now.side === side && now.suit === suit),
  );
  const trade = market.trades[before.trades];
  const beaten = lost.find(({ side, suit }) => market.suits[suit][side]);
  if (trade) {
    const quotes = lost.length > 1 ? "prices" : lost[0]?.side;
    app.say(quotes ? `A trade in ${trade.suit} at ${trade.price} cancelled your ${quotes}` : "", "done");
  } else if (beaten) {
    const better = beaten.side === "bid" ? "A higher bid" : "A lower offer";
    app.say(`${better} for ${beaten.suit} has replaced yours`, "done");
  }
}
