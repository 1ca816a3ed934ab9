// Trading has stopped in mid-hand: for a belief check, or until the matched tables catch up.

import { html, nothing } from "../common/lit.js";
import { GAMES } from "../games/phone.js";
import { nudgeOn } from "./nudge.js";

/** @import { Play } from "./game.js" */

/** The check whose dialog has been opened. */
let asked = "";

/** @param {Play} play */
export function holdCurtain(play) {
  const { app, table } = play;
  const game = GAMES[table.game];
  const { hold } = table;
  const timeLeft = () => `${Math.max(0, Math.ceil(((hold?.closes_ms ?? 0) - app.link.now()) / 1000))} s`;
  const due = hold?.reason === "beliefs" && app.views.me.owes_belief ? `${table.hand} ${hold.check}` : "";
  nudgeOn("belief", due);
  if (due !== asked) {
    asked = due;
    if (due) game.ask(play, timeLeft);
    else app.show(null);
  }
  if (!hold || app.dialog || app.views.class.hand?.paused) return nothing;
  const buttons = html`
    <button class="primary" @click=${() => game.ask(play, timeLeft)}>Answer</button>
    <button @click=${() => app.send({ type: "no_belief" })}>Skip</button>`;
  const words =
    hold.reason === "beliefs"
      ? html`
        <b role="status">${due ? "A quick question" : "Waiting for answers"}</b>
        Trading starts again within ${timeLeft()}.${due ? buttons : nothing}`
      : html`<b role="status">Waiting for the other tables</b>They have the same cards, so all turn them together.`;
  return html`<div class="curtain paused"><p>${words}</p></div>`;
}
