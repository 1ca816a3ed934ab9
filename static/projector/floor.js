// The hand: one table in the spotlight, and a page of tiles beside it.

import { clock, counted, number } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { handTitle, tablesOf, timeLeft } from "../common/room.js";
import { GAMES } from "../games/projector.js";
import { header } from "./header.js";
import { hearTrades } from "./sounds.js";
import { stage } from "./stage.js";

/** @import { App } from "../common/app.js" */
/** @import { HandView, TableView } from "../common/views.js" */
/** @import { ProjectorGame } from "./game.js" */

const TILES_A_COLUMN = 3;
/** On a squarer screen, a second column of tiles would squeeze the spotlight. */
const WIDE = matchMedia("(min-aspect-ratio: 3/2)");
const STOPPED = html`<p class="outcome muted">Stopped by a fault</p>`;

/** @param {App} app */
export function floorScreen(app) {
  const room = app.views.class;
  const hand = /** @type {HandView} */ (room.hand);
  const tables = tablesOf(app.views);
  const game = GAMES[hand.rules.game];
  const players = tables.reduce((sum, table) => sum + table.players.length, 0);
  const trades = tables.reduce((sum, table) => sum + (table.market ? game.tradeCount(table) : 0), 0);
  hearTrades(trades);

  const where = tables.length === 1 ? "" : ` at ${counted(tables.length, "table")}`;
  const time = html`${clock(timeLeft(app))}${hand.paused ? html`<span class="tag">Paused</span>` : nothing}`;
  const oneVariant = hand.rules.twists.length > 0 && !tables.some((table) => table.side);
  const top = header(app, {
    title: `${handTitle(hand)} · ${oneVariant ? hand.rules.name : hand.rules.title}`,
    detail: `${number(players)} trading${where} · ${tables.some((table) => table.market) ? counted(trades, "trade") : "matched deals"}`,
    middle: room.phase === "playing" ? (tables.length ? time : nothing) : "Time!",
  });
  if (!tables.length) return top;

  const turn = ((stage.turn % tables.length) + tables.length) % tables.length;
  // A page at a time: table by table, the bell would ring before most of a large hall had been on the screen.
  const size = pageSize();
  stage.nextTurn = turn + size < tables.length ? turn + size : (turn + 1) % size;
  return html`
    ${top}
    <div class="floor">
      ${spotlight(app, game, tables[turn], tables.length === 1)}
      ${tables.length > 1 ? tilePage(app, game, tables, turn) : nothing}
    </div>`;
}

function pageSize() {
  return TILES_A_COLUMN * (WIDE.matches ? 2 : 1);
}

/**
 * The page of tiles that has the spotlit table. The last page overlaps the one before, so that it is full.
 * @param {App} app
 * @param {ProjectorGame} game
 * @param {TableView[]} tables
 * @param {number} turn
 */
function tilePage(app, game, tables, turn) {
  const size = pageSize();
  const first = Math.max(0, Math.min(turn - (turn % size), tables.length - size));
  const page = tables.slice(first, first + size);
  const range = `Tables ${page[0].number} to ${page[page.length - 1].number} of ${number(tables.length)}`;
  return html`
    <div class="tile-page ${page.length <= TILES_A_COLUMN ? "few" : ""}">
      <div class="tiles">
        ${page.map((table, place) => tile(app, game, table, first + place, first + place === turn))}
      </div>
      ${page.length < tables.length ? html`<p class="muted">${range}</p>` : nothing}
    </div>`;
}

/**
 * @param {App} app
 * @param {ProjectorGame} game
 * @param {TableView} table
 * @param {boolean} alone
 */
function spotlight(app, game, table, alone) {
  const now = app.link.now();
  const draw = {
    playing: () => (table.market ? game.spotlight(table, now) : sealed(table)),
    settled: () => game.reveal(table),
    stopped: () => STOPPED,
  };
  return html`
    <pit-fit class="card spotlight">
      <div class="spread">
        <h2 class="figure">
          ${alone ? "The market" : `Table ${table.number}`}
          ${table.side ? html`<span class="tag">${variantName(app, table)}</span>` : nothing}
          ${stage.pinned && !alone ? html`<span class="tag">pinned</span>` : nothing}
        </h2>
        ${headline(game, table, now)}
      </div>
      ${draw[table.state]()}
    </pit-fit>`;
}

/**
 * @param {App} app
 * @param {ProjectorGame} game
 * @param {TableView} table
 * @param {number} turn
 * @param {boolean} lit
 */
function tile(app, game, table, turn, lit) {
  const { note, body } = table.market
    ? game.tile(table, app.link.now())
    : { note: "", body: table.state === "stopped" ? STOPPED : progress(table) };
  return html`
    <pit-fit class="card tile ${lit ? "lit" : ""}" @click=${() => stage.spotlight(turn, !(lit && stage.pinned))}>
      <div class="spread"><h2>Table ${table.number}${table.side ?? ""}</h2><p class="muted">${note}</p></div>
      ${body}
    </pit-fit>`;
}

/**
 * @param {ProjectorGame} game
 * @param {TableView} table
 * @param {number} now
 */
function headline(game, table, now) {
  if (table.state !== "playing" || !table.market) return nothing;
  const asking = table.hold?.reason === "beliefs";
  const words = asking ? html`<b>Answer the question on your phone</b>` : game.headline(table, now);
  return html`<pit-fit class="headline"><p>${words}</p></pit-fit>`;
}

/**
 * @param {App} app
 * @param {TableView} table
 */
function variantName(app, { side }) {
  const { hand } = app.views.class;
  return `${side}: ${(side === "B" ? hand?.split : hand?.rules)?.name}`;
}

/** @param {TableView} table */
function progress({ round, hold }) {
  const doing = hold ? { beliefs: "answering", waiting: "✓ done" }[hold.reason] : "trading";
  return html`<p class="outcome progress"><b>Round ${round}</b>${doing}</p>`;
}

/** @param {TableView} table */
function sealed(table) {
  return html`
    <div class="outcome sealed">
      ${progress(table)}
      <p class="muted">Other tables have the same cards, so prices stay at each table until the end.</p>
    </div>`;
}
