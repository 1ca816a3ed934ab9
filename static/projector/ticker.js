// The strip under the wall, and the room's notable trades that it carries during a hand.

import "../common/fit.js";
import { number } from "../common/format.js";
import { html, nothing, repeat } from "../common/lit.js";

/** @import { TableView } from "../common/views.js" */
/** @import { ProjectorGame } from "./game.js" */

/** How long an item stays, so that it can be read however busy the room is. */
const HOLD_MS = 4000;
const RECENT_MS = 10_000;
const LEAST_JUMP = 3;
/** A squarer screen has no room for a third item beside two names. */
const WIDE = matchMedia("(min-aspect-ratio: 3/2)");

/** @type {{at: number, latest?: TableView, jump?: TableView}} The tables in the news, as they were then. */
let held = { at: 0 };

/** @param {...unknown} items */
export function strip(...items) {
  return html`<pit-fit class="ticker felt"><div>${items.map((item) => html`<p>${item}</p>`)}</div></pit-fit>`;
}

/**
 * A record, the largest recent change of price, and the latest trade.
 * @param {ProjectorGame} game
 * @param {TableView[]} tables
 * @param {number} now
 */
export function ticker(game, tables, now) {
  const open = tables.filter((table) => table.market);
  const traded = open.filter(game.tradeCount);
  if (!open.length)
    return strip("Other tables have the same cards, so prices stay at each table until the end.");
  if (!traded.length) return strip(html`<b>The pit is open.</b> Who will trade first?`);
  if (held.latest?.hand !== traded[0].hand || performance.now() - held.at >= HOLD_MS)
    held = pick(game, traded, now);
  const { latest, jump } = held;
  // The names are today's, since one may have been changed for being rude.
  const players = tables.find((table) => table.number === latest?.number)?.players;
  return html`
    <pit-fit class="ticker felt" role="marquee" aria-label="Notable trades">
      <div>
        <p class="steady">${game.record(traded)}</p>
        ${repeat(
          [held],
          ({ latest }) => latest?.market.trades,
          () => html`
            ${jump && WIDE.matches ? html`<p class="steady">${jumpInWords(game, jump)}</p>` : nothing}
            ${latest && players ? html`<p>Table ${latest.number}: ${game.headline({ ...latest, players })}</p>` : nothing}`,
        )}
      </div>
    </pit-fit>`;
}

/**
 * @param {ProjectorGame} game
 * @param {TableView[]} traded
 * @param {number} now
 */
function pick(game, traded, now) {
  const moves = traded.flatMap((table) => {
    const move = game.lastMove(table);
    return move ? [{ table, ms: move.ms, size: Math.abs(move.price - (move.before ?? move.price)) }] : [];
  });
  const [latest] = moves.sort((one, other) => other.ms - one.ms);
  const [jump] = moves
    .filter((move) => move !== latest && move.size >= LEAST_JUMP && now - move.ms < RECENT_MS)
    .sort((one, other) => other.size - one.size);
  return { at: performance.now(), latest: latest.table, jump: jump?.table };
}

/**
 * @param {ProjectorGame} game
 * @param {TableView} table
 */
function jumpInWords(game, table) {
  const { of, price = 0, before = 0 } = game.lastMove(table) ?? {};
  return html`Table ${table.number}: ${of} <b>${number(price)}</b>, ${price > before ? "up" : "down"} from ${number(before)}`;
}
