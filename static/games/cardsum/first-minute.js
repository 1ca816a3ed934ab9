// Card sum in three taps: guess the sum, take a price, and make one.

import { number } from "../../common/format.js";
import { html } from "../../common/lit.js";
import { caption } from "../../phone/buttons.js";
import { cardGroup, playingCard } from "./cards.js";
import { twoWay } from "./words.js";

/** @import { Step } from "../../phone/first-minute.js" */

/**
 * The example has four cards of the deck in force, whatever the size of a real table.
 * @param {import("../../common/views.js").RulesView} rules
 * @returns {Step[]}
 */
export function firstMinute({ options }) {
  /** @type {number[]} */
  const deck = [...options.cards].sort((one, other) => one - other);
  const [own, centre] = [0.75, 0.35].map((share) => deck[Math.floor(deck.length * share)]);
  const average = Math.round(deck.reduce((sum, value) => sum + value) / deck.length);
  const guess = own + centre + 2 * average;
  const apart = Math.max(2 * Math.abs(average), 4 * options.spread, 6);
  const [bid, ask] = [guess - apart / 2 - options.spread, guess - apart / 2];
  const picture = () => html`
    <div class="cards-in-play">
      ${cardGroup("Yours", [playingCard(own, {})])}
      ${cardGroup("Hidden", [playingCard(null, {}), playingCard(null, {})])}
      ${cardGroup("Centre", [playingCard(centre, {})])}
    </div>`;
  const hint = `Add the cards that you can see, and ${number(average)} for each of the two that you cannot.`;
  return [
    {
      title: "What will these add up to?",
      text: `You trade the **sum of all the cards**. A hidden one is worth about **${number(average)}**.`,
      picture,
      choices: [guess - apart, guess, guess + apart].map((sum) => ({
        face: `About ${number(sum)}`,
        right: sum === guess,
        reply:
          sum === guess
            ? `**Yes, about ${number(guess)}.** Every player sees different cards, so guesses differ.`
            : hint,
      })),
    },
    {
      title: "Buy or sell?",
      text: `You expect **${number(guess)}**. Another player will buy at ${number(bid)}, or sell at ${number(ask)}.`,
      picture,
      choices: [
        {
          face: html`Sell at ${number(bid)} ${caption("the sum will be lower")}`,
          look: "sell",
          reply: `Selling gains only if the sum is below ${number(bid)}, and you expect more.`,
        },
        {
          face: html`Buy at ${number(ask)} ${caption("the sum will be higher")}`,
          look: "buy",
          right: true,
          reply: `**You bought at ${number(ask)}.** If the sum is ${number(guess)} you gain $${number(guess - ask)}. You can also sell without buying first.`,
        },
      ],
    },
    { picture, ...ownPrices(guess, apart, options.spread) },
  ];
}

/**
 * @param {number} guess
 * @param {number} apart
 * @param {number} spread
 * @returns {Omit<Step, "picture">}
 */
function ownPrices(guess, apart, spread) {
  /** @type {(middle: number, reply: string) => Step["choices"][number]} */
  const market = (middle, reply) => {
    const bid = middle - Math.floor(spread / 2);
    return { face: twoWay({ bid, ask: bid + spread }), right: middle === guess, reply };
  };
  return {
    title: "Name your own prices",
    text: `Others may sell to you at your low price, or buy at your high one. You expect **${number(guess)}**.`,
    choices: [
      market(guess - apart, "Too low. Everybody would buy from you, and you would lose."),
      market(guess, "**That is a market.** With your guess between your prices, either trade suits you."),
      market(guess + apart, "Too high. Everybody would sell to you, and you would lose."),
    ],
  };
}
