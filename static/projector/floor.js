// The hand: every table on the wall, or one in the spotlight, from the opening to the reveal.

import { clock, counted, elapsed, number, signedDollars } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { CLOSING_MS, handTitle, members, tablesOf, timeLeft } from "../common/room.js";
import { GAMES } from "../games/projector.js";
import { hearReveal } from "./cues.js";
import { finalists } from "./finalists.js";
import { header } from "./header.js";
import { spotlight, variantName } from "./spotlight.js";
import { stage } from "./stage.js";
import { strip, ticker } from "./ticker.js";
import { wall, winnerAt } from "./wall.js";

/** @import { App } from "../common/app.js" */
/** @import { HandView, TableView } from "../common/views.js" */
/** @import { Layout, ProjectorGame } from "./game.js" */

const SIDES = /** @type {const} */ (["A", "B"]);

/** @param {App} app */
export function floorScreen(app) {
  const hand = /** @type {HandView} */ (app.views.class.hand);
  const [game, tables] = [GAMES[hand.rules.game], tablesOf(app.views)];
  const spotlit = stage.spotlit === null ? undefined : tables[stage.spotlit];
  if (!tables.length) return header(app, { title: titleOf(hand), detail: "" });
  if (spotlit && !stage.rotates) {
    return html`
      ${header(app, { title: titleOf(hand), detail: tally(game, tables), middle: timer(app) })}
      <div class="hand">
        ${hand.final === "leaders" && spotlit.state === "playing" ? finalists(app) : nothing}
        <div class="floor">${spotlight(app, spotlit)}</div>
        ${hand.final === "leaders" ? calls(app, game, spotlit) : nothing}
      </div>`;
  }

  const turned = tables.slice(0, stage.turned()).filter((table) => table.state === "settled");
  const isTurned = new Set(turned);
  const { layout, pageNote, drawn } = wall(
    tables.map((table) => ({
      number: table.number,
      table,
      turned: isTurned.has(table),
      chosen: table === spotlit,
    })),
    (place) => stage.spotlight(place, !(place === stage.spotlit && stage.pinned)),
  );
  hearReveal(turned.length);
  const score = turned.length ? game.score(turned, layout) : null;
  const facts = score
    ? [score.key]
    : [!spotlit && tables.some((table) => table.market) && game.legend(layout), tally(game, tables)];
  const top = header(app, {
    title: score?.title ?? titleOf(hand),
    detail: [...facts, pageNote].filter(Boolean).join(" · "),
    middle: score ? nothing : timer(app),
  });
  if (spotlit)
    return html`${top}<div class="floor">${spotlight(app, spotlit)}<div class="beside">${drawn}</div></div>`;
  return html`
    ${top}
    <div class="hand">
      ${hand.split ? variants(app, game, turned, layout) : nothing} ${drawn}
      ${app.views.class.phase === "playing" ? news(app, game, tables) : strip(bestHand(turned), score?.against ?? nothing)}
    </div>`;
}

/** @param {HandView} hand */
function titleOf(hand) {
  return `${handTitle(hand)} · ${hand.rules.twists.length && !hand.split ? hand.rules.name : hand.rules.title}`;
}

/**
 * @param {ProjectorGame} game
 * @param {TableView[]} tables
 */
function tally(game, tables) {
  const players = tables.reduce((sum, table) => sum + table.players.length, 0);
  const open = tables.filter((table) => table.market);
  const trades = open.reduce((sum, table) => sum + game.tradeCount(table), 0);
  const count = open.length ? counted(trades, "trade") : "Matched deals";
  if (stage.spotlit === null) return count;
  return `${number(players)} trading${tables.length === 1 ? "" : ` at ${counted(tables.length, "table")}`} · ${count}`;
}

/** @param {App} app */
function timer(app) {
  const { phase, hand } = app.views.class;
  if (phase !== "playing") return html`<span class="rung">Time!</span>`;
  const left = timeLeft(app);
  if (hand?.paused) return html`<span>${clock(left)}</span><span class="tag warning">Paused</span>`;
  if (stage.isOpening) return html`<span class="rung">Open!</span>`;
  return html`<span class=${left <= CLOSING_MS ? "closing" : ""}>${clock(left)}</span>`;
}

/**
 * @param {App} app
 * @param {ProjectorGame} game
 * @param {TableView[]} tables
 */
function news(app, game, tables) {
  const asking = tables.filter((table) => table.hold?.reason === "beliefs").length * 2 > tables.length;
  return asking
    ? strip(html`<b>Answer the question on your phone</b>`)
    : ticker(game, tables, app.link.now());
}

/**
 * What each half of a split room plays, and then how its prices did.
 * @param {App} app
 * @param {ProjectorGame} game
 * @param {TableView[]} turned
 * @param {Layout} layout
 */
function variants(app, game, turned, layout) {
  const halves = SIDES.map((side) => {
    const own = turned.filter((table) => table.side === side);
    return html`<span><b class="tag">${side}</b> ${variantName(app, side)}${own.length ? html`: <b>${game.score(own, layout).short}</b>` : nothing}</span>`;
  });
  return html`<p class="variants spread">${halves}</p>`;
}

/** @param {TableView[]} turned */
function bestHand(turned) {
  const [best] = turned
    .flatMap((table) => {
      const winner = winnerAt(table);
      return winner ? [{ ...winner, table: table.number }] : [];
    })
    .sort((one, other) => other.cents - one.cents);
  if (!best) return turned.length ? "Nobody gained" : html`<b>The pit is closed.</b> Now for the cards.`;
  return html`<b>Best hand</b> · <bdi>${best.name}</bdi>, Table ${best.table}: <b>${signedDollars(best.cents)}</b>`;
}

/**
 * Until the bell the room sees only how many have called, since the finalists can see this too.
 * @param {App} app
 * @param {ProjectorGame} game
 * @param {TableView} table
 */
function calls(app, game, table) {
  const { people, class: room } = app.views;
  if (room.phase === "playing") {
    const watching = members(app.views).filter((student) => !student.table && !student.bot).length;
    const count = `${number(people.callers)} of ${number(Math.max(watching, people.callers))} have called`;
    return strip(html`<b>Watching?</b> Call ${game.CALLED} on your phone`, count);
  }
  if (!room.hand?.calls) return strip(`Nobody called ${game.CALLED}`);
  const { tallies, best } = room.hand.calls;
  return html`<div class="after-reveal">${strip(
    game.roomsCall(table, tallies),
    best ? html`<b>Best call</b> · <bdi>${best.name}</bdi>, at ${elapsed(best.ms)}` : "Nobody was right",
  )}</div>`;
}
