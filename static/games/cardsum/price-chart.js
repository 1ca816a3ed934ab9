// Quotes and trades over the rounds, against what the face-up cards alone imply. Each round is as wide.

import { bottomAxis, leftAxis, widest } from "../../common/axes.js";
import { chart, Plot, tableBehind } from "../../common/chart.js";
import { clock, number } from "../../common/format.js";
import { html } from "../../common/lit.js";

/** @import { Bar, Floor, Market, Table } from "./views.js" */
/** @typedef {{prices: number[], marks: import("@observablehq/plot").Markish[]}} Layer */

const LEAST_REACH = 4;

/**
 * @param {Table} table
 * @param {number} now It is left out at the end.
 */
export function priceChart({ market, bell_ms }, now = Number.POSITIVE_INFINITY) {
  const { floor, book, rounds, result, public_values } = market;
  const inputs = [
    floor?.markets,
    market.trades,
    book?.bars,
    book?.latest_bar,
    public_values,
    result,
    bell_ms,
    book && Math.floor(now / 1000),
  ];
  return chart("Quotes and trades over the rounds", inputs, (size) => {
    const { width, em } = size;
    const { prices, marks } = floor
      ? floorLayer(market, floor, em, width)
      : bookLayer(market, bell_ms, now, em);
    const around = public_values.flatMap((value) => [value - LEAST_REACH, value + LEAST_REACH]);
    const shown = [...prices, ...(result ? [result.value] : [])].flatMap((price) => [price - 1, price + 1]);
    const levels = public_values.map((y, x) => ({ x, y }));
    const left = leftAxis([...shown, ...around], size);
    const margins = {
      marginLeft: left.marginLeft,
      marginBottom: em * 2,
      marginRight: em * (0.6 + (result ? widest([`Sum ${number(result.value)}`]) : 0)),
    };
    return {
      margin: em * 0.5,
      ...margins,
      x: { domain: [0, rounds], axis: null },
      y: { domain: left.domain, clamp: true, axis: null },
      marks: [
        Plot.ruleX([...Array(rounds + 1).keys()], { stroke: "var(--line)" }),
        left.marks,
        roundsAxis(rounds, width / em, em),
        Plot.ruleY(levels, {
          x1: "x",
          x2: (level) => level.x + 1,
          y: "y",
          stroke: "var(--muted)",
          strokeWidth: em / 12,
          strokeDasharray: `${em / 4} ${em / 4}`,
        }),
        result ? sumLine(result.value, em) : [],
        marks,
      ],
    };
  });
}

/** @param {Market} market The chart's key, and its data for a screen reader. */
export function chartKey(market) {
  const signs = market.floor
    ? html`<span><i class="spanned"></i> market</span><span class="buying">▲ bought</span><span class="selling">▼ sold</span>`
    : html`<span>● trade</span><span class="buying"><i></i> bid</span><span class="selling"><i></i> ask</span>`;
  const rows = market.floor
    ? market.trades.map((trade) => [clock(trade.ms), trade.round, trade.price])
    : barsOf(market).flatMap((bar) => (bar.lots ? [[clock(bar.ms), bar.round, bar.last]] : []));
  return html`
    <p class="chart-key">${signs}<span class="muted"><i class="dashed"></i> public value</span></p>
    ${tableBehind("Trades", ["Time", "Round", "Price"], rows)}`;
}

/**
 * @param {number} rounds
 * @param {number} wide The chart's width, in ems.
 * @param {number} em
 */
function roundsAxis(rounds, wide, em) {
  const word = wide / rounds > 6.5 ? "Round " : "";
  const middles = Array.from({ length: rounds }, (_, round) => round + 0.5);
  return bottomAxis(middles, (x) => `${word}${x + 0.5}`, em);
}

/**
 * @param {number} value
 * @param {number} em
 */
function sumLine(value, em) {
  const shared = { className: "true-sum", y: () => value };
  const label = {
    text: () => `Sum ${number(value)}`,
    frameAnchor: /** @type {const} */ ("right"),
    dx: em * 0.4,
  };
  return [
    Plot.ruleY([value], { ...shared, stroke: "var(--felt-text)", strokeWidth: em / 6 }),
    Plot.text([value], {
      ...shared,
      ...label,
      textAnchor: "start",
      fill: "var(--felt-text)",
      fontWeight: 700,
    }),
  ];
}

/**
 * Each market is a bar from its bid to its ask, with a triangle for each trade on it.
 * @param {Market} market
 * @param {Floor} floor
 * @param {number} em
 * @param {number} width
 * @returns {Layer}
 */
function floorLayer({ trades, seats, rounds }, { markets }, em, width) {
  const places = new Map(
    markets.map((made) => {
      const round = markets.filter((other) => other.round === made.round);
      return [made.id, made.round - 1 + (round.indexOf(made) + 0.5) / Math.max(round.length, seats)];
    }),
  );
  const barWidth = Math.min(em * 0.7, width / rounds / seats / 2);
  const triangles = (/** @type {"bid" | "ask"} */ side) => {
    const taken = trades.filter((trade) => trade.side === side);
    return Plot.dot(taken, {
      x: (trade) => places.get(trade.quote),
      y: "price",
      r: em * 0.36,
      symbol: "triangle",
      rotate: side === "ask" ? 0 : 180,
      fill: side === "ask" ? "var(--buy)" : "var(--sell)",
    });
  };
  const bars = { y1: "bid", y2: "ask", stroke: "var(--edge)", strokeOpacity: 0.55, strokeWidth: barWidth };
  return {
    prices: markets.flatMap(({ bid, ask }) => [bid, ask]),
    marks: [
      Plot.ruleX(markets, { ...bars, x: (made) => places.get(made.id) }),
      triangles("ask"),
      triangles("bid"),
    ],
  };
}

/**
 * The best bid and ask as steps, and trades as dots. A wild quote is held at the edge of the chart.
 * @param {Market} market
 * @param {number} bellMs
 * @param {number} now
 * @param {number} em
 * @returns {Layer}
 */
function bookLayer(market, bellMs, now, em) {
  const { round_starts_ms: starts, deadline_ms, result } = market;
  const bars = barsOf(market);
  const lastMs = result ? (bars[bars.length - 1]?.ms ?? 0) + 1 : Math.min(deadline_ms ?? bellMs, bellMs);
  const endOf = (/** @type {number} */ round) => starts[round] ?? lastMs;
  const x = (/** @type {Bar} */ { round, ms }) =>
    round - 1 + (ms - starts[round - 1]) / (endOf(round) - starts[round - 1]);
  // A round's last quotes stand until it ends.
  const steps = bars.flatMap((bar, place) =>
    bars[place + 1]?.round === bar.round ? [bar] : [bar, { ...bar, ms: Math.min(endOf(bar.round), now) }],
  );
  const traded = bars.filter((bar) => bar.lots);
  /** @type {(side: "bid" | "ask", stroke: string) => ReturnType<typeof Plot.line>} */
  const best = (side, stroke) =>
    Plot.line(steps, { x, y: side, z: "round", curve: "step-after", stroke, strokeWidth: em / 11 });
  return {
    prices: traded.flatMap(({ low, high }) => [Number(low), Number(high)]),
    marks: [
      best("bid", "var(--buy)"),
      best("ask", "var(--sell)"),
      Plot.ruleX(traded, { x, y1: "low", y2: "high", stroke: "var(--ink)", strokeWidth: em / 14 }),
      Plot.dot(traded, { x, y: "last", r: em * 0.2, fill: "var(--ink)" }),
    ],
  };
}

/** @param {Market} market */
function barsOf({ book }) {
  return book?.latest_bar ? [...book.bars, book.latest_bar] : [];
}
