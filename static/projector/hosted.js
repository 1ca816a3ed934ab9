// Hands that students deal: the wall of their tables, each on its own clock, beside the live standings.

import { botLabel, clock, counted, signedDollars } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { AVERAGE, hostedInPlay, limitsNow, standings } from "../common/room.js";
import { header } from "./header.js";
import { wall } from "./wall.js";

/** @import { App } from "../common/app.js" */
/** @import { ListedTable } from "../common/hosted-views.js" */
/** @import { TableView } from "../common/views.js" */

/** On a squarer screen, names take two lines. */
const WIDE = matchMedia("(min-aspect-ratio: 3/2)");

/** @param {App} app */
export function hostedScreen(app) {
  const { hosted_tables, floor, class: room } = app.views;
  const { dealing } = room.settings;
  const playing = hostedInPlay(app.views);
  const tables = dealing === "tables" ? hosted_tables.tables : playing;
  const { pageNote, drawn } = wall(tables.map((table) => tileOf(table, floor[table.number])));
  const { paused } = hosted_tables;
  const allPaused = paused?.reason === "instructor";
  const facts = [
    `${counted(playing.length, dealing === "alone" ? "student" : "table")} playing`,
    `${counted(room.finished_hands.length, "hand")} played`,
    ...limitsNow(app.views),
    ...(pageNote ? [pageNote] : []),
  ];
  return html`
    ${header(app, {
      title: dealing === "alone" ? "On your own" : "Open tables",
      // After a restart each table carries on in its own time, so nothing covers the others.
      detail: paused && !allPaused ? `${paused.message} Whoever dealt can carry on.` : facts.join(" · "),
      middle: allPaused ? html`<span class="tag warning">Paused</span>` : nothing,
    })}
    <div class="floor hosted">
      ${tables.length ? drawn : html`<p class="card outcome muted">Nobody is at a table just now.</p>`}
      ${leaders(app)}
    </div>`;
}

/**
 * @param {ListedTable} listed
 * @param {TableView | undefined} table Its latest hand.
 * @returns {import("./wall.js").Tile}
 */
function tileOf({ number, phase, host_name, names, free }, table) {
  const trading = phase === "playing" && table?.state === "playing";
  const settled = phase === "lobby" && table?.state === "settled";
  return {
    number,
    table: trading || settled ? table : undefined,
    turned: settled,
    note: trading ? clock(table.bell_ms - (table.ms ?? 0)) : phase === "lobby" ? undefined : "Dealing",
    body: `${names.length} of ${names.length + free}`,
    footer: `${host_name}${names.length > 1 ? ` +\u00a0${names.length - 1}` : ""}`,
  };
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
    return html`<p class="card leaders outcome muted">Standings come after the first bell.</p>`;
  return html`
    <pit-fit class="card leaders" role="region" aria-label="Standings">
      <table>
        <tr class="muted"><th scope="col" colspan="2">Standings</th><th scope="col" class="figure">Hands</th><th scope="col" class="figure">Score</th></tr>
        ${rows}
      </table>
      <p class="muted">The score is ${AVERAGE}.</p>
    </pit-fit>`;
}
