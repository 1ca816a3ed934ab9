// What a student is asked to try in a practice hand of Figgie.

/** @import { Seat, Side } from "./views.js" */

/** @param {import("./views.js").Play} play */
export function teach({ market, seat }) {
  const { last_prices, fills } = /** @type {Seat} */ (seat);
  const quoted = (/** @type {Side} */ side) => Object.values(last_prices[side]).some(Boolean);
  /** @type {(side: Side, cards: number) => boolean} */
  const took = (side, cards) =>
    fills.some((fill) => fill.cards === cards && market.trades[fill.trade]?.side === side);
  return {
    lessons: [
      {
        prompt: "A bid is what you would pay for one card. Tap **Bid** beside any suit.",
        done: quoted("bid"),
      },
      {
        prompt: "An offer is what you would sell for. Tap **Offer** beside a suit you hold.",
        done: quoted("offer"),
      },
      {
        prompt: "To get a card at once, take a bot’s offer: tap **Buy** when one shows.",
        done: took("offer", 1),
      },
      {
        prompt: "To sell a card at once, take a bot’s bid: tap **Sell** when one shows.",
        done: took("bid", -1),
      },
    ],
    otherwise: "That is every move. Now guess the goal suit, buy it, and sell the rest.",
  };
}
