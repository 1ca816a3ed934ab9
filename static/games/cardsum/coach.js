// What a student is asked to try in a practice hand of card sum.

/** @import { Play } from "../../phone/game.js" */
/** @import { Fill, Floor, Trade } from "./views.js" */

/** @param {Play} play */
export function teach(play) {
  return play.market.book ? inTheBook(play) : onTheFloor(play);
}

/** @param {Play} play */
function onTheFloor(play) {
  const { market, seat } = play;
  /** @type {Floor} */
  const { markets, requests, called } = market.floor;
  const answering = seat.floor.answer !== null;
  const lessons = [
    {
      prompt: "Make a market: put your guess of the sum between two prices, and **Quote**.",
      done: markets.some(({ maker, automatic }) => maker === seat.seat && !automatic),
      now: seat.floor.quote,
    },
    {
      prompt: "Is the sum above both prices? **Buy**. Below both? **Sell**. Try one now.",
      done: took(play, "ask") || took(play, "bid"),
      now: answering,
    },
  ];
  const { turns, floor_seconds } = play.rules.options;
  const asking = {
    prompt: turns
      ? "The floor is open. **Ask** a bot for another market."
      : "There are no turns. To trade, **Ask** a bot for a market.",
    done: [...markets, ...requests, called].some((request) => request?.asker === seat.seat),
    now: seat.floor.ask.length > 0,
  };
  if (!turns) lessons.unshift(asking);
  else if (floor_seconds) lessons.push(asking);
  return { lessons, otherwise: floorAdvice(seat.floor) };
}

/** @param {{quote: boolean, answer: number | null, done: boolean, back: boolean}} may */
function floorAdvice(may) {
  if (may.back) return "You ran out of time twice, so you are being skipped. Come back below.";
  if (may.quote) return "Your market again. Has a new card, or a trade, changed your guess?";
  if (may.answer !== null) return "Trade if your guess is outside these prices. Otherwise **Pass**.";
  if (may.done) return "Ask for more markets, or say that you are **done** with this round.";
  return "Wait for the bots. Meanwhile, guess the sum from the cards you can see.";
}

/** @param {Play} play */
function inTheBook(play) {
  const { bid, ask } = play.seat.book;
  return {
    lessons: [
      {
        prompt: "A bid is what you would pay. Place a **bid** below your guess of the sum.",
        done: Boolean(bid),
      },
      { prompt: "An ask is what you would sell for. Place an **ask** above your guess.", done: Boolean(ask) },
      { prompt: "To buy at once, take a bot’s ask: tap **Buy** when one shows.", done: took(play, "ask") },
      { prompt: "To sell at once, take a bot’s bid: tap **Sell** when one shows.", done: took(play, "bid") },
    ],
    otherwise: "That is every move. Buy below your guess of the sum, and sell above it.",
  };
}

/**
 * Whether the student has taken someone else's price on that side.
 * @param {Play} play
 * @param {"bid" | "ask"} side
 */
function took({ market, seat }, side) {
  /** @type {Trade[]} */
  const trades = market.trades;
  return /** @type {Fill[]} */ (seat.fills).some(
    ({ lots, trade }) =>
      lots > 0 === (side === "ask") && trades.find(({ id }) => id === trade)?.side === side,
  );
}
