// Hands that students deal: a page of their tables, each on its own clock, beside the live standings.

import { botLabel, clock, counted, signedDollars } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { AVERAGE, hostedInPlay, limitsNow, standings } from "../common/room.js";
import { GAMES } from "../games/projector.js";
import { header } from "./header.js";
import { hearTrades } from "./sounds.js";
import { ROTATE_MS } from "./stage.js";

/** @import { App } from "../common/app.js" */
/** @import { ListedTable } from "../common/hosted-views.js" */
/** @import { TableView } from "../common/views.js" */

/** On a squarer screen, a third column would leave no room for a name, and names take two lines. */
const WIDE = matchMedia("(min-aspect-ratio: 3/2)");

/** @param {App} app */
export function hostedScreen(app) {
  const { hosted_tables, floor, class: room } = app.views;
  const { dealing } = room.settings;
  const playing = hostedInPlay(app.views);
  const tables = dealing === "tables" ? hosted_tables.tables : playing;
  hearTrades(
    Object.values(floor).reduce(
      (sum, table) => sum + (table.market ? GAMES[table.game].tradeCount(table) : 0),
      0,
    ),
  );

  const size = WIDE.matches ? 6 : 4;
  const pages = Math.ceil(tables.length / size);
  const page = Math.floor(Date.now() / ROTATE_MS) % pages;
  const first = Math.max(0, Math.min(page * size, tables.length - size));
  const { paused } = hosted_tables;
  const allPaused = paused?.reason === "instructor";
  const facts = [
    `${counted(playing.length, dealing === "alone" ? "student" : "table")} playing`,
    `${counted(room.finished_hands.length, "hand")} played`,
    ...limitsNow(app.views),
  ];
  return html`
    ${header(app, {
      title: dealing === "alone" ? "On your own" : "Open tables",
      // After a restart each table carries on in its own time, so nothing covers the others.
      detail: paused && !allPaused ? `${paused.message} Whoever dealt can carry on.` : facts.join(" · "),
      middle: allPaused ? html`<span class="tag">Paused</span>` : nothing,
    })}
    <div class="floor hosted">
      <div class="tile-page">
        ${tables.length ? html`<div class="tiles" style="--columns: ${Math.ceil(Math.min(tables.length, size) / 2)}">${tables.slice(first, first + size).map((table) => tile(table, floor[table.number]))}</div>` : html`<p class="card outcome muted">Nobody is at a table just now.</p>`}
        ${pages > 1 ? html`<p class="muted">${first + 1} to ${first + size} of ${counted(tables.length, "table")}</p>` : nothing}
      </div>
      ${leaders(app)}
    </div>`;
}

/**
 * @param {ListedTable} listed
 * @param {TableView | undefined} table Its latest hand.
 */
function tile({ number, phase, host_name, names, free }, table) {
  const trading = phase === "playing" && table?.state === "playing";
  const showsHand = table?.market && (trading || (phase === "lobby" && table.state === "settled"));
  const now = table?.ms ?? 0;
  const waiting = html`<p class="outcome muted">${names.length > 5 ? counted(names.length, "player") : names.map((name) => html`<bdi>${name}</bdi>`)}</p>`;
  const { note, body } = showsHand
    ? GAMES[table.game].tile(table, now)
    : { note: free ? `${counted(free, "seat")} free` : "full", body: waiting };
  return html`
    <pit-fit class="card tile">
      <div class="spread">
        <h2>Table ${number}</h2>
        <p class="muted">${trading ? html`<b>${clock(table.bell_ms - now)}</b>` : phase === "lobby" ? note : "dealing"}</p>
      </div>
      ${body}
      ${showsHand ? html`<p class="muted"><bdi>${host_name}</bdi>${names.length > 1 ? ` +\u00a0${names.length - 1}` : ""}</p>` : nothing}
    </pit-fit>`;
}

/** @param {App} app */
function leaders(app) {
  const rows = standings(app.views)
    .slice(0, WIDE.matches ? 8 : 6)
    .map(
      ({ rank, name, bot, hands, average_cents }) => html`
        <tr>
          <td class="muted">${rank}</td>
          <th scope="row"><bdi>${name}</bdi>${botLabel(bot)}</th>
          <td class="figure muted">${hands}</td>
          <td class="figure"><b>${signedDollars(average_cents)}</b></td>
        </tr>`,
    );
  if (!rows.length)
    return html`<p class="card leaders outcome muted">The standings appear here after the first bell.</p>`;
  return html`
    <pit-fit class="card leaders" role="region" aria-label="Standings">
      <table>
        <tr class="muted"><th scope="col" colspan="2">Standings</th><th scope="col" class="figure">Hands</th><th scope="col" class="figure">Average</th></tr>
        ${rows}
      </table>
      <p class="muted">By ${AVERAGE}.</p>
    </pit-fit>`;
}
