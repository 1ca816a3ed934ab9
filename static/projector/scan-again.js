// The notice that Pit's address has changed, which stays until the students are back.

import { counted } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { isInHand, members, qrCode } from "../common/room.js";

/** The address whose notice the instructor has made small. */
let madeSmall = "";

/** @param {import("../common/app.js").App} app */
export function scanAgain(app) {
  const { join, class: room } = app.views;
  if (!join.to_scan_again || join.interrupted) return nothing;
  const trading = room.hand && !room.hand.paused && isInHand(app.views);
  const mostAreBack = join.to_scan_again * 4 < members(app.views).filter(({ bot }) => !bot).length;
  // The whole screen, unless that would hide a market or hold up a room that has moved on.
  if (trading || mostAreBack || madeSmall === join.url) {
    return html`<p class="scan-again-strip" role="status"><b>Offline? Scan again.</b> Your old page has the code for your seat.</p>`;
  }
  return html`
    <section class="scan-again" aria-label="The address has changed">
      <div class="card">${qrCode(join)}<p>${join.address}</p><b>${join.code}</b></div>
      <div>
        <h2 role="alert">Scan again</h2>
        <p>Pit has a new address. Your seat, cards and bank are waiting.</p>
        <ol>
          <li>On your old page, tap <b>Show my code</b>.</li>
          <li>Scan this with the Camera app.</li>
          <li>Type your code there.</li>
        </ol>
        <p class="spread">
          <span class="muted">${counted(join.to_scan_again, "student")} still to come</span>
          <button @click=${() => (madeSmall = join.url)}>Make this small</button>
        </p>
      </div>
    </section>`;
}
