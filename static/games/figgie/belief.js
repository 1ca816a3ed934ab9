// Figgie's belief check: which suit, and how sure.

import { dialog, problemLine } from "../../common/dialog.js";
import { html } from "../../common/lit.js";
import { SUITS, suitIcon } from "../../common/suits.js";

/** @import { Suit } from "../../common/suits.js" */

const SURENESS = { 25: "No idea", 50: "Maybe", 75: "Likely", 95: "Sure" };

/**
 * @param {import("./views.js").Play} play
 * @param {() => string} timeLeft
 */
export function ask({ app, seat }, timeLeft) {
  /** @type {Suit | null} */
  let chosen = null;
  const suitButton = (/** @type {Suit} */ suit) => html`
    <button class=${suit === chosen ? "chosen" : ""} aria-pressed=${suit === chosen} @click=${() => (chosen = suit)}>
      ${suitIcon(suit)} <small>${seat?.cards[suit]} held</small>
    </button>`;
  const sureButton = (/** @type {string[]} */ [percent, words]) => html`
    <button ?disabled=${!chosen} @click=${() => app.send({ type: "believe", suit: chosen, percent: Number(percent) })}>
      ${percent}% <small>${words}</small>
    </button>`;
  app.show(() =>
    dialog(
      app,
      "Which suit is the goal?",
      html`
        <div class="belief-choices" role="group" aria-label="Suit">${SUITS.map(suitButton)}</div>
        <h2>How sure are you?</h2>
        <div class="belief-choices" role="group" aria-label="How sure">${Object.entries(SURENESS).map(sureButton)}</div>
        ${problemLine(app)}
        <p class="muted">${timeLeft()} left. Your table does not see your answer.</p>`,
    ),
  );
}
