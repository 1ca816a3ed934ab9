// Watching a final of card sum: its cards and markets, and a button to call the sum.

import { number } from "../../common/format.js";
import { html } from "../../common/lit.js";
import { openPad } from "../../phone/pad.js";
import { history, news } from "./ledger.js";
import { knownCards } from "./phone.js";
import { middleCall } from "./words.js";

/** @import { Call, Calls } from "../../common/views.js" */
/** @import { Play } from "./views.js" */

/** @param {Play} play */
export function calling(play) {
  const { app, market } = play;
  const { call } = app.views.me;
  const open = () =>
    openPad(app, {
      title: "What will the sum be?",
      context: () => "The nearest call wins an honour, and the earlier one breaks a tie.",
      noun: "Number",
      verb: "Call",
      side: "buy",
      minus: market.prices.low < 0,
      send: (sum) => app.send({ type: "call", call: sum }, { done: `You called ${number(sum)}` }),
    });
  return html`
    <div class="cardsum">
      <section class="known" aria-label="The cards" tabindex="0">
        ${knownCards(play)}
        <section class="card ledger stack" aria-label="The table so far" tabindex="0">${history(app)}</section>
      </section>
      ${news(play)}
      <button class="big call ${call === null ? "primary" : "chosen"}" ?disabled=${!app.link.online} @click=${open}>
        ${call === null ? "Call the sum" : `✓ You called ${number(Number(call))}. Change it`}
      </button>
    </div>`;
}

/**
 * @param {Play} play
 * @param {Call} call
 * @param {Calls["tallies"]} tallies
 */
export function callResult({ market }, call, tallies) {
  const miss = Math.abs(Number(call) - Number(market.result?.value));
  return html`
    <b>You called ${number(Number(call))}, ${miss ? `which was ${number(miss)} off` : "exactly right"}.</b>
    The room’s middle call was ${number(middleCall(tallies))}.`;
}
