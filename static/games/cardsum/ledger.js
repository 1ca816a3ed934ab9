// What has happened so far: the student's own position and trades, the latest news, and the table's tape.

import { dialog } from "../../common/dialog.js";
import { dollars, number, playerName, signedDollars } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { bulletin } from "../../phone/bulletin.js";
import { justFilled, nudgeOn } from "../../phone/nudge.js";
import { fillInWords, naming, positionInWords, sentence, tradeInWords, twoWay } from "./words.js";

/** @import { App } from "../../common/app.js" */
/** @import { Fill, Market, Play, Seat, Table } from "./views.js" */

const FRESH_MS = 5000;

const kindOf = (/** @type {Fill} */ { lots }) => (lots > 0 ? "bought" : "sold");

/**
 * @param {Play} play
 * @param {Seat} seat
 */
export function ledger({ table }, seat) {
  const filled = justFilled(seat.fills.length) ? kindOf(seat.fills[seat.fills.length - 1]) : "";
  const name = naming(table.players);
  const lines = seat.fills.map((fill) => line(fillInWords(name, fill), `round ${fill.round}`));
  const advice = "Buy if you think the sum is above the price, and sell if you think it is below.";
  return html`
    <section class="card ledger ${filled}" aria-label="Your position" tabindex="0">
      <p class="spread">
        <b class="figure">${lines.length ? positionInWords(seat.position) : "You have not traded yet"}</b>
        <span>${lines.length ? prospects(seat) : nothing}</span>
      </p>
      ${lines.length ? html`<p class="muted">${meaning(seat.position)}</p>` : nothing}
      ${seat.fees_cents ? html`<p class="muted">That counts ${dollars(seat.fees_cents)} of fees.</p>` : nothing}
      ${lines.length ? html`<ol class="plain-list">${lines.reverse()}</ol>` : html`<p class="muted">${advice}</p>`}
    </section>`;
}

/** @param {number} position */
function meaning(position) {
  if (!position) return "Flat: you bought as many as you sold.";
  return position > 0 ? "Long: you bought more than you sold." : "Short: you sold more than you bought.";
}

/** @param {Seat} seat */
function prospects({ position, break_even, profit_cents }) {
  if (break_even === null) return `${signedDollars(Number(profit_cents))} whatever the sum`;
  return `You gain if the sum is ${position > 0 ? "above" : "below"} ${number(break_even)}`;
}

/**
 * @param {unknown} words
 * @param {unknown} aside
 */
export function line(words, aside) {
  return html`<li class="spread"><span>${words}</span> <span class="muted figure">${aside}</span></li>`;
}

/** @param {Play} play */
export function news(play) {
  const { market, seat, table } = play;
  const last = market.trades[market.trades.length - 1];
  return bulletin(play, {
    own: ownNews(play),
    otherwise: last
      ? html`Last trade: ${tradeInWords(naming(table.players, seat?.seat), last)}`
      : "Nobody has traded yet",
    allTrades: (app) => dialog(app, "The table so far", history(app)),
    movedOn: nudgeOn("card", market.round - 1) || firstQuote(play),
  });
}

/** @param {Play} play What is worth saying aloud: a fill, a card that has turned, advice, or a bar on trading. */
function ownNews(play) {
  const { app, market, seat, table } = play;
  const fill = seat?.fills[seat.fills.length - 1];
  const fresh = (/** @type {number} */ ms) => app.link.now() - ms < FRESH_MS;
  const turnedMs = market.round_starts_ms[market.round - 1];
  if (fill && fresh(fill.ms)) {
    return { text: fillInWords(naming(table.players), fill), kind: kindOf(fill) };
  }
  if (market.round > 1 && fresh(turnedMs)) {
    const card = number(Number(market.centre[market.round - 2]));
    return { text: `Round ${market.round}. The new centre card counts ${card}`, kind: "turned" };
  }
  if (firstQuote(play)) return { text: "Put your guess of the sum between your two prices", kind: "turned" };
  const barred = seat?.sell.why_not && !seat.floor?.back && seat.buy.why_not;
  return barred ? { text: barred, kind: "refused" } : null;
}

/** @param {Play} play Whether the student must make their first market of the hand now, with no coach. */
function firstQuote({ app, market, seat }) {
  if (app.views.class.solo || !seat?.floor?.quote) return false;
  return !market.floor?.markets.some(({ maker }) => maker === seat?.seat);
}

/** @param {App} app Everyone's position where that is public, then markets and trades, newest first. */
export function history(app) {
  const { players, market } = /** @type {Table} */ (app.views.table);
  const name = naming(players, /** @type {Seat | null} */ (app.views.me.seat)?.seat);
  const quotes = (market.floor?.markets ?? []).map((made) => {
    const words = `${sentence(name(made.maker))} quoted ${twoWay(made)}${made.automatic ? " (automatic)" : ""}`;
    return { ...made, quote: made.id, words: html`<span class="muted">${words}</span>` };
  });
  const trades = market.trades.map((trade) => ({ ...trade, words: tradeInWords(name, trade) }));
  const events = [...quotes, ...trades];
  if (market.floor) events.sort((one, other) => one.quote - other.quote);
  const dropped = market.trade_count - trades.length;
  return html`
    ${positions(players, market)}
    <ol class="plain-list history">${events.reverse().map(({ words, round }) => line(words, `round ${round}`))}</ol>
    ${events.length ? nothing : html`<p class="muted">No trades yet.</p>`}
    ${dropped ? html`<p class="muted">And ${number(dropped)} earlier trades.</p>` : nothing}`;
}

/**
 * @param {Table["players"]} players
 * @param {Market} market
 */
function positions(players, { positions, open_hands }) {
  if (!positions) return nothing;
  const lines = positions.map((position, seat) => {
    const cards = open_hands?.find((hand) => hand.seat === seat)?.cards;
    const holds = cards ? ` holds ${cards.map(number).join(", ")}` : "";
    return line(`${playerName(players, seat)}${holds}`, positionInWords(position));
  });
  return html`<ul class="plain-list exposures" aria-label="Positions">${lines}</ul>`;
}
