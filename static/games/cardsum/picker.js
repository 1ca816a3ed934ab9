// Making a market. The prices being chosen live here, so no update from the table can wipe them.

import { number, signed } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { openPad } from "../../phone/pad.js";
import { button } from "./controls.js";
import { twoWay } from "./words.js";

/** @import { Floor, Play } from "./views.js" */

/** @type {[number, string][]} */
const STEPS = [
  [-5, "PageDown"],
  [-1, "ArrowDown"],
  [1, "ArrowUp"],
  [5, "PageUp"],
];

let draft = { turn: "", bid: 0, ask: 0 };

/**
 * @param {Play} play
 * @param {Floor} floor
 * @param {boolean} guarded
 */
export function picker(play, floor, guarded) {
  const { app, market, table } = play;
  const { low, high, bid, ask } = market.prices;
  const turn = `${table.hand} ${market.round} ${floor.markets.length}`;
  if (draft.turn !== turn) draft = { turn, bid, ask };
  const width = () => draft.ask - draft.bid;

  /** @type {(from: number, wide?: number) => void} */
  const move = (from, wide = width()) => {
    draft.bid = Math.min(Math.max(from, low), high - wide);
    draft.ask = draft.bid + wide;
  };

  /** @type {(by: number, label: string, key: string) => unknown} */
  const resize = (by, label, key) => {
    if (floor.narrowest === floor.widest) return nothing;
    const off = () => width() + by < floor.narrowest || width() + by > floor.widest;
    // The two ends take it in turns to move, which keeps the middle where it is.
    const act = () => off() || move(draft.bid - (Math.min(width(), width() + by) % 2) * by, width() + by);
    return button(play, { label, key, act, off: off(), look: "stepper resize", repeats: true });
  };

  const type = () =>
    openPad(app, {
      title: "Type your bid",
      context: () => `Your ask will be ${width()} above it.`,
      verb: "Set the bid to",
      side: "buy",
      minus: low < 0,
      send: async (price) => {
        const ok = low <= price && price + width() <= high;
        if (ok) move(price);
        app.say(ok ? "" : `Your bid can be ${number(low)} to ${number(high - width())}.`, "refused");
        return { ok };
      },
    });

  const send = () =>
    app.send(
      { type: "quote", bid: draft.bid, ask: draft.ask },
      { pending: `Quoting ${twoWay(draft)}…`, done: `You quoted ${twoWay(draft)}` },
    );

  const figures = html`
    <span class="buying"><b>${number(draft.bid)}</b> you buy at</span>
    <span class="selling"><b>${number(draft.ask)}</b> you sell at</span>`;
  const name = `You buy at ${number(draft.bid)} and sell at ${number(draft.ask)}. Type a price`;
  const look = `draft ${twoWay(draft).length > 9 ? "long" : ""}`;
  return html`
    <div class="drafting">
      ${resize(-1, "Tighter", "ArrowLeft")} ${button(play, { label: figures, name, key: "T", act: type, look })}
      ${resize(1, "Wider", "ArrowRight")}
    </div>
    <div class="choices">
      ${STEPS.map(([by, key]) => button(play, { label: signed(by), key, act: () => move(draft.bid + by), look: "stepper", repeats: true }))}
    </div>
    ${button(play, { label: `Quote ${twoWay(draft)}`, key: "Q", act: send, look: "primary big", guarded })}`;
}
