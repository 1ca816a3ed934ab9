// Card sum's belief check. The pad starts empty, so that no number is put in the student's head.

import { number } from "../../common/format.js";
import { html } from "../../common/lit.js";
import { openPad } from "../../phone/pad.js";

/**
 * @param {import("./views.js").Play} play
 * @param {() => string} timeLeft
 */
export function ask({ app, market, seat }, timeLeft) {
  const centre = market.centre.map((card) => (card === null ? "?" : number(card))).join(" ");
  const own = seat?.cards.map(number).join(" ") || "none";
  openPad(app, {
    title: "What will the sum be?",
    context: () =>
      html`<span class="cards-seen"><b>Yours ${own} · centre ${centre}</b><span role="timer">${timeLeft()} left</span></span>`,
    noun: "Number",
    verb: "Guess",
    side: "buy",
    minus: market.prices.low < 0,
    send: (sum) => app.send({ type: "believe", sum }),
  });
}
