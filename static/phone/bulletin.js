// One line beside the market: what became of the last action, or else the latest that happened.

import "../common/fit.js";
import { html, nothing } from "../common/lit.js";
import { FLASH_MS, justFilled } from "./nudge.js";

/** @import { App } from "../common/app.js" */

/**
 * @param {import("./game.js").Play} play
 * @param {object} news
 * @param {{text: unknown, kind: string} | null} news.own What concerns this student. It is read aloud.
 * @param {unknown} news.otherwise
 * @param {(app: App) => unknown} news.allTrades A dialog.
 * @param {boolean} [news.movedOn] Whether something other than a fill has just outdated the last action.
 */
export function bulletin({ app, seat }, { own, otherwise, allTrades, movedOn = false }) {
  const filled = justFilled(seat?.fills.length, FLASH_MS);
  // A fill is newer news than the quote that led to it.
  if (own && (filled || movedOn) && app.notice?.kind === "done") app.lastNotice = null;
  const latest = app.notice ?? own;
  return html`
    <div class="bulletin ${latest?.kind ?? ""} ${latest === own && justFilled(seat?.fills.length) ? "fresh" : ""}">
      <pit-fit><p><span role="status">${latest?.text}</span>${latest ? nothing : otherwise}</p></pit-fit>
      <button class="quiet" @click=${() => app.show(allTrades)}>All trades</button>
    </div>`;
}
