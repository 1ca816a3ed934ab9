// The top ten. Everyone else sees their rank on their own phone.

import { counted, dollars } from "../common/format.js";
import { html } from "../common/lit.js";
import { standings } from "../common/room.js";
import { header } from "./header.js";

const SHOWN = 10;

/** @param {import("../common/app.js").App} app */
export function standingsScreen(app) {
  const room = app.views.class;
  const ranked = standings(app.views);
  const top = ranked.slice(0, SHOWN);
  const most = Math.max(1, ...top.map((student) => student.bank_cents));
  const others = ranked.length > SHOWN ? " · your own rank is on your phone" : "";
  const rows = top.map(
    ({ rank, name, bot, bank_cents }, place) => html`
      <li style="--order: ${top.length - place}">
        <span class="muted figure">${rank}</span>
        <span class="clipped">${name}${bot ? " (bot)" : ""}</span>
        <span class="bank-bar" style="width: ${(Math.max(0, bank_cents) / most) * 100}%"></span>
        <b class="figure">${dollars(bank_cents)}</b>
      </li>`,
  );
  return html`
    ${header(app, {
      title: room.phase === "ended" ? "Final standings" : `Standings after hand ${room.hand?.number}`,
      detail: `${counted(ranked.length, "trader")}, by bank${others}`,
    })}
    ${
      rows.length
        ? html`<ol class="card standings">${rows}</ol>`
        : html`<p class="card outcome muted">No hand has been played for money.</p>`
    }`;
}
