// The buttons that both forms of market use.

import { counted } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { caption, sayPriceChanged } from "../../phone/buttons.js";
import { keyCap } from "./keys.js";
import { lotsAt } from "./words.js";

/** @import { Play } from "./views.js" */

/**
 * @typedef {object} Button
 * @property {unknown} label
 * @property {string} key
 * @property {() => unknown} act
 * @property {string} [detail] A second, smaller line.
 * @property {string} [player] The name that ends that line.
 * @property {string} [name] What a screen reader says, if not the label.
 * @property {string} [look]
 * @property {boolean} [off]
 * @property {boolean} [repeats] Quick taps each count, as a stepper's do.
 * @property {boolean} [guarded] It ignores taps for the moment.
 */

const TAKES = {
  buy: { verb: "Buy", doing: "Buying", key: "B" },
  sell: { verb: "Sell", doing: "Selling", key: "S" },
};

let size = { hand: 0, lots: 1 };

/**
 * @param {Play} play
 * @param {Button} button
 */
export function button(
  { app, market, live },
  { label, key, act, detail, player, name, look = "", off = false, repeats = false, guarded = false },
) {
  // On the floor a guard is for a new step, and not for a price.
  const press = () => (guarded ? market.book && sayPriceChanged(app) : act());
  return html`
    <button class=${look} ?disabled=${off || !live} aria-disabled=${guarded} aria-label=${name ?? nothing}
      aria-keyshortcuts=${key} ?data-repeats=${repeats} @click=${press}>
      <span>${label}</span> ${detail ? caption(detail, player) : nothing}${keyCap(key)}
    </button>`;
}

/**
 * The lots that the student has chosen, or as many as the position limit leaves room for.
 * @param {Play} play
 * @param {"buy" | "sell"} way
 */
export function lotsFor(play, way) {
  return Math.min(chosenLots(play), play.seat?.[way].lots || 1);
}

/** @param {Play} play */
export function lotsPicker(play) {
  const [lots, most] = [chosenLots(play), play.rules.options.max_lots];
  if (most === 1) return nothing;
  /** @type {(by: number, label: string, name: string, key: string) => unknown} */
  const step = (by, label, name, key) => {
    const act = () => {
      size = { hand: play.table.hand, lots: Math.min(Math.max(chosenLots(play) + by, 1), most) };
    };
    return button(play, {
      label,
      name,
      key,
      act,
      look: "stepper",
      repeats: true,
      off: lots + by < 1 || lots + by > most,
    });
  };
  return html`
    <div class="lots">
      ${step(-1, "−", "Fewer lots", "ArrowLeft")}<output>${counted(lots, "lot")}</output>
      ${step(1, "+", "More lots", "ArrowRight")}
    </div>`;
}

/**
 * Buys or sells at the price shown. The fill says when it is done.
 * @param {Play} play
 * @param {"buy" | "sell"} way
 * @param {{price: number, detail: string, player?: string, guarded: boolean, command: import("../../common/views.js").Command}} take
 */
export function takeButton(play, way, { price, detail, player, guarded, command }) {
  const { verb, doing, key } = TAKES[way];
  const [lots, barred] = [lotsFor(play, way), play.seat?.[way].why_not];
  const send = () => play.app.send({ ...command, lots }, { pending: `${doing} ${lotsAt(lots, price)}…` });
  return button(play, {
    label: `${verb} ${lotsAt(lots, price)}`,
    detail: barred ? "at your limit" : detail,
    player: barred ? undefined : player,
    look: `take ${way} ${barred ? "barred" : ""}`,
    act: barred ? () => play.app.say(barred, "refused") : send,
    key,
    guarded,
  });
}

/** @param {Play} play */
function chosenLots({ table }) {
  return size.hand === table.hand ? size.lots : 1;
}
