// On your own: each student plays against bots, when they like.

import { problemLine } from "../common/dialog.js";
import { counted, dayAndTime } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { identityReminder } from "./identity.js";
import { halves, nextRules, page } from "./page.js";
import { practiceButton } from "./practice.js";
import { recapButton } from "./recap.js";

/** @import { App } from "../common/app.js" */

/** @param {App} app */
export function aloneScreen(app) {
  const { me, class: room } = app.views;
  const { title, hands_each, closes_at } = room.settings;
  const [game, howToTrade] = nextRules(room.rules);
  const played = me.hands_played ?? 0;
  const task = `Play ${hands_each ? counted(hands_each, "hand") : "as many hands as you like"} against bots`;
  const welcome = html`
    <div>
      <p class="muted" dir="auto">${title || "On your own"}</p>
      <h2 class="headline">${played ? `You have played ${counted(played, "hand")}` : "Play when you like"}</h2>
    </div>
    <div class="card chosen stack">
      <p>${task}.${closes_at ? ` No hand starts after ${dayAndTime(closes_at)}.` : ""}</p>
      <p>Once a hand is dealt it runs to its bell and counts, even if you close this page.</p>
    </div>
    ${recapButton(app)} ${practiceButton(app)} ${game}`;
  return page(halves(welcome, howToTrade), aloneFooter(app));
}

/** @param {App} app */
export function aloneFooter(app) {
  const { me, class: room } = app.views;
  const { hands_each } = room.settings;
  const next = `Play hand ${(me.hands_played ?? 0) + 1}${hands_each ? ` of ${hands_each}` : ""}`;
  return html`
    ${identityReminder(app)} ${problemLine(app)}
    ${
      me.cannot_play
        ? html`<p class="centred" role="status">${me.cannot_play}</p>${room.hosted ? recapButton(app) : nothing}`
        : html`<button class="big primary" @click=${() => app.send({ type: "start_hand" })}>${next}</button>`
    }`;
}
