// The price pad. A phone's own keyboard would cover the market, and often has no minus key.

import { dialog } from "../common/dialog.js";
import { number } from "../common/format.js";
import { hasModifier } from "../common/gesture.js";
import { html, nothing } from "../common/lit.js";

/** @import { App } from "../common/app.js" */

const MOST_DIGITS = 5;

/**
 * What is typed lives here, so no update from the market can wipe it. A refused price stays to be mended.
 * @param {App} app
 * @param {object} pad
 * @param {unknown} pad.title
 * @param {() => unknown} pad.context A live line about the market.
 * @param {string} pad.verb As in "Bid 7".
 * @param {"buy" | "sell"} pad.side
 * @param {string} [pad.noun] What is typed.
 * @param {boolean} [pad.minus]
 * @param {(price: number) => string} [pad.doubt] Why a price looks like a slip, if it does. It then takes a second press.
 * @param {(price: number) => Promise<{ok: boolean}>} pad.send
 */
export function openPad(app, { title, context, verb, side, noun = "Price", minus = false, doubt, send }) {
  let typed = "";
  let sending = false;
  let warning = "";
  const price = () => (/\d/.test(typed) ? Number(typed) : null);

  /** @param {string} key */
  function press(key) {
    const before = typed;
    if (key === "Backspace") typed = typed.slice(0, -1);
    else if (key === "-" && minus) typed = typed.startsWith("-") ? typed.slice(1) : `-${typed}`;
    else if (/^\d$/.test(key) && typed.length < MOST_DIGITS) typed += key;
    if (typed !== before) warning = "";
    app.draw();
  }

  async function submit() {
    const chosen = price();
    if (chosen === null || sending) return;
    if (!warning) {
      warning = doubt?.(chosen) ?? "";
      if (warning) return app.say("", "done");
    }
    sending = true;
    const answer = await send(chosen);
    sending = false;
    if (answer.ok && app.dialog === pad) app.show(null);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (hasModifier(event)) return;
    if (event.key === "Enter" && event.target === event.currentTarget) submit();
    else press(event.key);
  }

  /** @type {(key: string, face?: string, label?: string) => unknown} */
  const key = (key, face = key, label = face) =>
    html`<button data-repeats aria-label=${label} aria-keyshortcuts=${key} @click=${() => press(key)}>${face}</button>`;

  function pad() {
    const [chosen, problem] = [price(), app.problem || warning];
    return dialog(
      app,
      title,
      html`
        <div class="pad" tabindex="-1" data-focus @keydown=${onKey}>
          <p class="pad-context ${problem ? "problem" : "muted"}" role="status">${problem || context()}</p>
          <output aria-label=${noun} data-prompt="Type a ${noun.toLowerCase()}">${typed.replace("-", "−") || nothing}</output>
          ${[..."123456789"].map((digit) => key(digit))}
          ${minus ? key("-", "−", "Minus") : html`<span></span>`} ${key("0")} ${key("Backspace", "⌫", "Delete")}
          <button class="big ${side}" ?disabled=${chosen === null || sending} @click=${submit}>
            ${warning ? `Yes, ${verb.toLowerCase()}` : verb} ${chosen === null ? "…" : number(chosen)}
          </button>
        </div>`,
    );
  }

  app.show(pad);
}
