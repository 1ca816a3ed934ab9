// A replay's trades so far, against the sum that the cards in view implied.

import { bottomAxis, leftAxis } from "../../common/axes.js";
import { chart, Plot, tableBehind } from "../../common/chart.js";
import { clock, elapsed, number } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";

/** @import { Moment } from "./replay.js" */

const MOST_DOTS = 1000;
const LABEL_EM = 4;

/** @param {Moment} moment The axes are those of the whole hand, so that they hold still. */
export function priceChart({ replay: { facts, summed_actions }, frame, lengthMs, faceUp, seat, story }) {
  const every = summed_actions ? 1 : Math.ceil(facts.trades.length / MOST_DOTS);
  const trades = facts.trades.filter(
    (trade, n) => trade.number <= frame.trades && (n % every === 0 || trade.number === frame.trades),
  );
  const own =
    summed_actions || seat === null
      ? story
      : trades.filter(({ buyer, seller }) => [buyer, seller].includes(seat));
  const proved = seat === null ? facts.public : facts.seats[seat].proved;
  const edges = [...facts.round_starts_ms, Math.max(lengthMs, 1000)];
  const rounds = proved
    .slice(0, frame.round)
    .map(({ mean }, n) => ({ mean, from: edges[n], to: edges[n + 1] }));
  const inputs = [facts, frame.trades, frame.round, faceUp, seat, story?.length];
  const drawn = chart("Trade prices over time", inputs, (size) => {
    const { width, em } = size;
    // A hidden sum must not stretch the axis towards itself.
    const values = new Set([...facts.trades.map(({ price }) => price), ...proved.map(({ mean }) => mean)]);
    if (faceUp) values.add(facts.value);
    const left = leftAxis([Math.min(...values) - 1, Math.max(...values) + 1], size);
    return {
      margin: em * 0.6,
      marginLeft: left.marginLeft,
      marginBottom: em * 2,
      marginRight: em * 1.5,
      x: { domain: [0, edges[edges.length - 1]], axis: null },
      y: { domain: left.domain, axis: null },
      marks: [
        left.marks,
        bottomAxis(spacedOut(edges, (LABEL_EM * em) / width), clock, em),
        Plot.ruleX(facts.round_starts_ms.slice(1, frame.round), { stroke: "var(--edge)" }),
        Plot.dot(trades, {
          x: "ms",
          y: "price",
          r: em / (trades.length > 200 ? 7 : 4),
          fill: "var(--ink)",
          fillOpacity: 0.7,
        }),
        Plot.dot(own ?? [], {
          x: "ms",
          y: "price",
          r: em / 3,
          stroke: "var(--felt-text)",
          strokeWidth: em / 8,
        }),
        Plot.ruleY(faceUp ? [facts.value] : [], {
          stroke: "var(--ink)",
          strokeWidth: em / 8,
          strokeDasharray: `${em / 3}`,
        }),
        Plot.ruleY(rounds, {
          y: "mean",
          x1: "from",
          x2: "to",
          stroke: "var(--felt-text)",
          strokeWidth: em / 5,
        }),
      ],
    };
  });
  const rows = trades.slice(-100).map((trade) => [elapsed(trade.ms), number(trade.price)]);
  return html`
    ${drawn}${tableBehind("The latest trades", ["Time", "Price"], rows)}
    <p class="key muted">
      <span>● trades</span>
      ${own ? html`<span class=${story ? "" : "ring-key"}>○ the player’s</span>` : nothing}
      <span><i class="proved"></i> ${seat === null ? "public value" : "value to the player"}</span>
      ${faceUp ? html`<span><i></i> the sum</span>` : nothing}
    </p>`;
}

/**
 * The times that can be labelled without their labels touching.
 * @param {number[]} times In order.
 * @param {number} share How much of the whole length a label takes.
 */
function spacedOut(times, share) {
  const kept = [times[0]];
  for (const ms of times) if (ms - kept[kept.length - 1] >= share * times[times.length - 1]) kept.push(ms);
  return kept;
}
