// A student's own analysis: fetching it, and the pieces that the result screen and the recap share.

import { dollars, signedDollars } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { fetchWhenReady, pauseAbout } from "../common/ready.js";
import { isInHand } from "../common/room.js";
import { richText } from "../common/suits.js";
import { summaryOf } from "./summary.js";

/** @import { App } from "../common/app.js" */
/** @import { SummaryView } from "../common/views.js" */

/**
 * `pit/debrief/recaps.py` builds these and says what the fields mean.
 * @typedef {{label: string, explanation: string, cents: number}} Part
 * @typedef {{hand: number, table: number, ms: number, trade: number, edge_cents: number, text: string}} BestTrade
 * @typedef {{profit_cents: number, without_luck_cents: number, best_trade: BestTrade | null}} Totals
 * @typedef {{game: string, rules_name: string, hand: number, table: number, seat: number}} Place
 * @typedef {Totals & Place & {student: number, hosted: boolean, practice: boolean, counted: boolean, matched: boolean, trades: number, luck_and_play: Part[], parts: Part[], beliefs: string[]}} HandRecap
 * @typedef {Totals & {hands: HandRecap[], luck_and_play: Record<string, Part[]>}} Recap
 */

// Every phone hears the same bell, so they spread out their first asking.
const FIRST_WAIT_MS = 1000;

/** @type {Map<string, {recap?: Recap, problem?: string}>} */
const asked = new Map();

/**
 * Draws the analysis of a finished hand, or of the whole class, and a waiting state until it is there.
 * @param {App} app
 * @param {number | null} hand
 * @param {(recap: Recap) => unknown} draw
 */
export function analysed(app, hand, draw) {
  const { code, name, finished_hands, hands_played, bank_cents } = /** @type {SummaryView} */ (
    summaryOf(app)
  );
  // A rejoin code can turn this browser into another student.
  // Where students deal, other people's hands finish all the time and change nothing here.
  const key = `${name} ${hand ?? `of ${hands_played ?? finished_hands} ${bank_cents}`}`;
  if (!asked.has(key)) ask(app, key, `/recap/${code}${hand ? `/${hand}` : ""}`);
  const { recap, problem } = asked.get(key) ?? {};
  if (recap) return draw(recap);
  if (!problem && !app.link.online) return waiting("You are offline. This shows once Pit answers again.");
  if (!problem) return waiting("Working out where your result came from…");
  return html`<div class="card stack"><p>${problem}</p><button @click=${() => asked.delete(key)}>Try again</button></div>`;
}

/** @param {string} words */
export function waiting(words) {
  return html`<div class="card parts awaited"><p class="muted">${words}</p><i></i><i></i><i></i></div>`;
}

/** @param {Part[]} lines The luck of the cards, and the rest of a result. */
export function luckAndPlay(lines) {
  const [luck, rest] = lines.map(({ cents }) => cents);
  const cards = luck
    ? `${luck > 0 ? "Lucky cards gave" : "Unlucky cards cost"} you about ${dollars(Math.abs(luck))}.`
    : "The cards neither helped nor hurt you.";
  const play = rest
    ? `Trading and other chance ${rest > 0 ? "gave" : "cost"} you ${dollars(Math.abs(rest))}.`
    : "";
  return html`
    <div class="stack">
      <p>${cards} ${play}</p>
      <ul class="plain-list parts">${lines.map((line) => html`<li>${inWords(line)}</li>`)}</ul>
    </div>`;
}

/** @param {Part} part */
function inWords({ label, explanation, cents }) {
  return html`
    <p class="spread amount"><b>${label}</b><b class="figure">${signedDollars(cents)}</b></p>
    <p class="muted">${explanation}</p>`;
}

/** @param {Part[]} parts Bars from a shared zero: gains to the right and losses to the left. */
export function partBars(parts) {
  const largest = Math.max(1, ...parts.map(({ cents }) => Math.abs(cents)));
  return html`
    <ul class="plain-list parts">
      ${parts.map(
        (part) => html`
          <li>
            ${inWords(part)}
            <i class=${part.cents < 0 ? "loss" : "gain"} style="--size: ${(Math.abs(part.cents) / largest) * 50}%"></i>
          </li>`,
      )}
    </ul>`;
}

/** @param {BestTrade | null} trade */
export function bestTrade(trade) {
  return trade
    ? html`<div class="best-trade"><p class="muted">${trade.edge_cents > 0 ? "Your best trade" : "A trade of yours"}</p><p>${richText(trade.text)}</p></div>`
    : nothing;
}

/**
 * @param {App} app
 * @param {HandRecap} played
 */
export function replayButton(app, { hand, table, seat, best_trade }, label = `Replay hand ${hand}`) {
  const query = `hand=${hand}&table=${table}&seat=${seat}&trade=${best_trade?.trade ?? 0}`;
  const open = () => app.showOver(() => replayFrame(app, query));
  // Offline, the frame would fill the screen with the browser's error page, which has no way back.
  return html`<button ?disabled=${!app.link.online} @click=${open}>${label}</button>`;
}

/**
 * The replay lies over this page, so that the student stays connected and cannot miss the next deal.
 * @param {App} app
 * @param {string} query
 * @param {{role: "leads" | "follows", step: number, onStep: (step: number) => void}} [shared]
 */
export function replayFrame(app, query, shared) {
  return html`
    <iframe
      class="replay-sheet" title="Replay" src="/replay/${summaryOf(app)?.code}?${query}"
      data-role=${shared?.role ?? nothing} data-step=${shared?.step ?? nothing}
      @load=${(/** @type {Event} */ { target }) => /** @type {HTMLElement} */ (target).focus()}
      @step=${(/** @type {CustomEvent} */ { detail }) => shared?.onStep(detail)}
      @close=${() => app.closeDialog()}
    ></iframe>`;
}

/**
 * @param {App} app
 * @param {string} key
 * @param {string} address
 */
async function ask(app, key, address) {
  asked.set(key, {});
  await pauseAbout(FIRST_WAIT_MS);
  try {
    const recap = await fetchWhenReady(address, () => !isInHand(app.views), app.link);
    if (recap) asked.set(key, { recap });
    else asked.delete(key);
  } catch (error) {
    asked.set(key, { problem: /** @type {Error} */ (error).message });
  }
  app.draw();
}

/** @param {import("./game.js").Play} play */
export function handRecap({ app, table }) {
  if (!app.views.class.finished_hands.includes(table.hand)) {
    return waiting("Where your result came from shows here when every table has finished.");
  }
  return analysed(app, table.hand, ({ hands: [own] }) =>
    own
      ? html`
        ${
          own.luck_and_play.some(({ cents }) => cents)
            ? html`<section class="card" aria-label="Your result in parts">${luckAndPlay(own.luck_and_play)}</section>`
            : nothing
        }
        <div class="card stack">
          ${own.best_trade ? bestTrade(own.best_trade) : html`<p class="muted">You made no trades in this hand.</p>`}
          ${replayButton(app, own, app.views.class.hosted ? "Replay your hand" : undefined)}
        </div>`
      : nothing,
  );
}
