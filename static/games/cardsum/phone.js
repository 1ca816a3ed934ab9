// Card sum on a phone or a laptop.

import { clock, counted, dollars, number, signedDollars } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { noSeatLine } from "../../phone/buttons.js";
import { bookPanel } from "./book-panel.js";
import { cardsInPlay } from "./cards.js";
import { floorPanel } from "./floor-panel.js";
import { keySwitch } from "./keys.js";
import { history, ledger, line, news } from "./ledger.js";
import { profits, ranking } from "./tables.js";
import { fillInWords, naming, positionInWords } from "./words.js";

/** @import { DeckCard, Play, Result, Seat } from "./views.js" */

const BELL_WARNING_MS = 60_000;
const MOST_RESULTS = 10;

/** @param {Play} play */
export function heading({ market, seat, table, now_ms }) {
  const ends_ms = Math.min(market.deadline_ms ?? table.bell_ms, table.bell_ms);
  const toBell = table.bell_ms - now_ms;
  let caption = "watching";
  if (market.floor && toBell < BELL_WARNING_MS) caption = `bell in ${clock(toBell)}`;
  else if (seat?.profit_cents === null) caption = positionInWords(seat.position);
  else if (seat) caption = `${signedDollars(seat.profit_cents)} so far`;
  const figure = market.rounds > 1 ? `Round ${market.round} of ${market.rounds}` : "One round";
  return { ends_ms, figure, caption };
}

/** @param {Play} play */
export function trading(play) {
  const { app, market, seat } = play;
  return html`
    <div class="cardsum">
      <section class="known" aria-label="The cards" tabindex="0">
        ${knownCards(play)}
        ${seat?.hint ? hint(seat.hint) : nothing} ${seat ? ledger(play, seat) : nothing}
      </section>
      ${news(play)}
      ${market.floor ? floorPanel(play, market.floor) : market.book && bookPanel(play, market.book)}
      <div class="sidelines">
        <section class="card stack" tabindex="0"><h2>The table so far</h2>${history(app)}</section>
        ${seat ? keySwitch() : nothing}
      </div>
    </div>`;
}

/** @param {Play} play */
export function knownCards({ market, seat }) {
  return html`
    ${cardsInPlay(market, seat?.cards)}
    <p class="deck muted">
      ${seat ? "You" : "They"} trade the sum of ${counted(market.cards_in_play, "card")}. The deck:<br>
      ${(seat ?? market).deck.map(deckCard)}
    </p>`;
}

/** @param {Play} play */
export function result(play) {
  const { market, seat } = play;
  const { value } = /** @type {Result} */ (market.result);
  return html`
    <p class="settlement">The cards add up to <b>${number(value)}</b></p>
    ${cardsInPlay(market, seat?.cards)}
    ${seat ? ownResult(seat) : noSeatLine(play)}`;
}

/** @param {Play} play */
export function reveal({ market, seat, table }) {
  const outcome = /** @type {Result} */ (market.result);
  const shown = ranking(outcome).filter((each, place) => place < MOST_RESULTS || each === seat?.seat);
  const name = naming(table.players);
  const lines = (seat?.fills ?? []).map((fill) =>
    line(fillInWords(name, fill), signedDollars(fill.lots * (outcome.value - fill.price) * 100)),
  );
  if (seat?.fees_cents) lines.push(line("Fees", dollars(-seat.fees_cents)));
  return html`
    <div class="card reckoning">${profits(table.players, outcome, shown, seat?.seat)}</div>
    ${lines.length ? html`<ol class="card plain-list reckoning" aria-label="What each trade earned">${lines}</ol>` : nothing}`;
}

/** @param {Seat} seat */
function ownResult(seat) {
  const { fills, position, break_even, profit_cents } = seat;
  let account = fills.length
    ? "You bought as many as you sold, so the sum made no difference"
    : "You did not trade";
  if (break_even !== null) {
    const needed = `${position > 0 ? "above" : "below"} ${number(break_even)}`;
    account = `You ended ${positionInWords(position).toLowerCase()}, and needed a sum ${needed}`;
  }
  return html`
    <p class="profit">${signedDollars(Number(profit_cents))}</p>
    <p class="muted reckoning">${account}</p>`;
}

/** @param {DeckCard} card It is struck out once every copy has been seen. */
function deckCard({ value, copies, seen }) {
  if (seen === copies) return html`<s>${number(value)}<span class="unseen"> (seen)</span></s> `;
  return html`<span>${number(value)}${copies > 1 ? html`<sub>×${copies - seen}</sub>` : nothing}</span> `;
}

/** @param {NonNullable<Seat["hint"]>} estimate */
function hint({ mean, sd }) {
  return html`<p class="estimate">Expect a sum of <b>${number(mean)}</b>, give or take ${number(sd)}</p>`;
}
