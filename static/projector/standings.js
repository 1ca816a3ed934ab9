// The top ten. Everyone else sees their rank on their own phone.

import { botLabel, counted, dollars, signedDollars } from "../common/format.js";
import { html } from "../common/lit.js";
import { standings } from "../common/room.js";
import { header } from "./header.js";

const SHOWN = 10;

/** @param {import("../common/app.js").App} app */
export function standingsScreen(app) {
  const room = app.views.class;
  const ranked = standings(app.views);
  const top = ranked.slice(0, SHOWN);
  // Drawn from zero, the top ten banks would all look alike.
  const average =
    100 * Math.round(ranked.reduce((sum, each) => sum + each.bank_cents, 0) / ranked.length / 100);
  const most = Math.max(1, ...top.map((student) => student.bank_cents - average));
  const others = ranked.length > SHOWN ? " · your own rank is on your phone" : "";
  const rows = top.map(({ rank, name, bot, bank_cents }, place) => {
    const lead = bank_cents - average;
    return html`
      <li class=${rank === 1 && lead > 0 ? "first" : ""} style="--order: ${top.length - place}">
        <span class="muted figure">${rank}</span>
        <pit-fit><span><bdi>${name}</bdi>${botLabel(bot)}</span></pit-fit>
        <span class="lead muted"><i style="--share: ${Math.max(0, lead) / most}"></i>${signedDollars(lead)}</span>
        <pit-fit><b class="figure">${dollars(bank_cents)}</b></pit-fit>
      </li>`;
  });
  return html`
    ${header(app, {
      title:
        room.phase === "ended"
          ? "Final standings"
          : `Standings after hand ${room.finished_hands.slice(-1)[0]}`,
      detail: `${counted(ranked.length, "trader")}, by bank${others}`,
    })}
    ${
      rows.length
        ? html`
          <div class="card standings">
            <p class="muted"><span>Against the average, ${dollars(average)}</span><span class="figure">Bank</span></p>
            <ol class="plain-list">${rows}</ol>
          </div>`
        : html`<p class="card outcome muted">No hand has been played for money.</p>`
    }`;
}
