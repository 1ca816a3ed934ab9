// Figgie in three taps: find the goal, take a price, and make one.

import { suitFan } from "../../common/cards.js";
import { html } from "../../common/lit.js";
import { SUITS, suitIcon } from "../../common/suits.js";
import { caption } from "../../phone/buttons.js";

/**
 * @param {import("../../common/views.js").RulesView} rules
 * @returns {import("../../phone/first-minute.js").Step[]}
 */
export function firstMinute({ options }) {
  const [most, second, third, fewest] = [...options.suit_sizes].sort((one, other) => other - one);
  const deck = { spades: most, clubs: fewest, hearts: second, diamonds: third };
  const wrongColour = `Not that one. ♠ is the longest, with ${most}, so the goal is black too.`;
  const replies = {
    spades: "♠ is the longest, so it is not the goal. Try the other black suit.",
    clubs: "**Yes, clubs.** In a real hand you see only your own cards, and they are your clue.",
    hearts: wrongColour,
    diamonds: wrongColour,
  };
  const pays = options.majority_bonus
    ? `pays **$${options.card_value}**, and holding most wins a bonus`
    : "wins a share of the pot";
  return [
    {
      title: "Which suit is the goal?",
      text: "It is the **other suit of the same colour** as the longest one.",
      picture: () =>
        SUITS.map((suit) => html`<p class="deck-row"><b>${deck[suit]}</b>${suitFan(suit, deck[suit])}</p>`),
      choices: SUITS.map((suit) => ({ face: suitIcon(suit), right: suit === "clubs", reply: replies[suit] })),
    },
    {
      title: "Get a goal card",
      text: `Everyone pays an **ante** into a $${options.pot} pot. Each goal card ${pays}. You think it is ♣.`,
      picture: (done) => html`${suitFan("clubs", done ? 3 : 2)}<p>You hold <b>${done ? 3 : 2}</b> clubs</p>`,
      choices: [
        {
          face: html`Sell at 4 ${caption("to another player")}`,
          look: "sell",
          reply: "That would give a goal card away for $4. You want more of them.",
        },
        {
          face: html`Buy at 6 ${caption("from another player")}`,
          look: "buy",
          right: true,
          reply: "**You bought ♣ at 6.** Buy and Sell trade one card at once, at somebody else’s price.",
        },
      ],
    },
    {
      title: "Name your own price",
      text: "A **bid** is a price you will buy at, and an **offer** one you will sell at. ♥ pays nothing, so get rid of one.",
      picture: (done) =>
        html`${suitFan("hearts", done ? 2 : 3)}<p>You hold <b>${done ? 2 : 3}</b> hearts</p>`,
      choices: [
        {
          face: html`Bid 3 ${caption("wait to buy")}`,
          look: "tinted",
          reply: "That would buy another ♥. You want to sell.",
        },
        {
          face: html`Offer 7 ${caption("wait to sell")}`,
          look: "tinted selling",
          right: true,
          reply:
            "**Somebody took it: you sold ♥ at 7.** An offer, or a bid, waits for another player to take it.",
        },
      ],
    },
  ];
}
