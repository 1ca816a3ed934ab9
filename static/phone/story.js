// The hand's result in parts, on the result screen.

import { html, nothing } from "../common/lit.js";
import { analysed, bestTrade, luckAndPlay, replayButton, waiting } from "./analysis.js";

/** @param {import("./game.js").Play} play */
export function story({ app, table }) {
  if (!app.views.class.finished_hands.includes(table.hand)) {
    return waiting("Where your result came from shows here when every table has finished.");
  }
  return analysed(app, table.hand, ({ hands: [own] }) =>
    own
      ? html`
        ${
          own.luck_and_play.some(({ cents }) => cents)
            ? html`<section class="card" aria-label="Your result in parts">${luckAndPlay(own.luck_and_play)}</section>`
            : nothing
        }
        <div class="card stack">
          ${own.best_trade ? bestTrade(own.best_trade) : html`<p class="muted">You made no trades in this hand.</p>`}
          ${replayButton(app, own)}
        </div>`
      : nothing,
  );
}
