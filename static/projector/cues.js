// When each sound is played. All that they mark can also be seen.

import { CLOSING_MS, timeLeft } from "../common/room.js";
import { GAMES } from "../games/projector.js";
import { SOUNDS } from "./sounds.js";
import { stage } from "./stage.js";

const TICKING_SECONDS = 10;

/** @type {Map<string, unknown>} */
const last = new Map();

/** @param {import("../common/app.js").App} app Call it on every draw. */
export function hearRoom(app) {
  const { floor, class: room } = app.views;
  const seconds = room.clock_rate ? Math.ceil(timeLeft(app) / 1000) : 0;
  const trading = room.phase === "playing" && seconds > 0;
  const trades = Object.values(floor).reduce(
    (sum, table) => sum + (table.market ? GAMES[table.game].tradeCount(table) : 0),
    0,
  );
  const before = Number(last.get("trades"));

  if (becomes("rung", stage.rungAt) && stage.justRung) SOUNDS[room.phase === "playing" ? "open" : "bell"]();
  if (becomes("count", room.phase === "countdown" && seconds)) SOUNDS.count();
  if (becomes("closing", room.phase === "playing" && timeLeft(app) <= CLOSING_MS) && !stage.justRung)
    SOUNDS.closing();
  if (becomes("tick", trading && seconds <= TICKING_SECONDS && seconds)) SOUNDS.tick();
  // One sound stands for all the trades since the last draw.
  if (becomes("trades", trades) && trades > before) SOUNDS.trade();
  if (becomes("podium", stage.scene === "podium")) SOUNDS.fanfare();
}

/** @param {number} turned How many tiles are face up. */
export function hearReveal(turned) {
  if (becomes("turned", turned)) SOUNDS.turn(turned / stage.tables);
}

/**
 * Whether `value` has just changed to something that is not falsy. What a page finds on opening is no news.
 * @param {string} what
 * @param {unknown} value
 */
function becomes(what, value) {
  const changed = last.has(what) && last.get(what) !== value;
  last.set(what, value);
  return changed && Boolean(value);
}
