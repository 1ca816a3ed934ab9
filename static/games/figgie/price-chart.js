// Trade prices over the hand, a line for each suit.

import { bottomAxis, clockTicks, leftAxis } from "../../common/axes.js";
import { chart, Plot } from "../../common/chart.js";
import { clock } from "../../common/format.js";
import { SUIT_PATHS, SUITS } from "../../common/suits.js";

/** @import { Suit } from "../../common/suits.js" */
/** @import { Trade } from "./views.js" */

const LOWEST_TOP = 20;

/**
 * @param {Trade[]} trades
 * @param {number} bellMs
 * @param {number | null} seat Whose trades are ringed.
 */
export function priceChart(trades, bellMs, seat = null) {
  const ringed = seat === null ? [] : trades.filter(({ buyer, seller }) => [buyer, seller].includes(seat));
  return chart("Trade prices over time, by suit", [trades, bellMs, seat], (size) => {
    const { width, em } = size;
    const { domain, marginLeft, marks } = leftAxis(
      [0, LOWEST_TOP, ...trades.map((trade) => trade.price)],
      size,
    );
    return {
      margin: em * 0.6,
      marginLeft,
      marginBottom: em * 2,
      marginRight: em * 1.5,
      x: { domain: [0, bellMs], axis: null },
      y: { domain, axis: null },
      marks: [
        marks,
        bottomAxis(clockTicks(bellMs, (width - marginLeft) / em), clock, em),
        SUITS.map((suit) => suitMarks(trades, suit, em)),
        Plot.dot(ringed, {
          x: "ms",
          y: "price",
          r: em * 0.75,
          stroke: "var(--felt-text)",
          strokeWidth: em / 8,
        }),
      ],
    };
  });
}

/**
 * Dashes tell the two suits of a colour apart.
 * @param {Trade[]} trades
 * @param {Suit} suit
 * @param {number} em
 */
function suitMarks(trades, suit, em) {
  const own = trades.filter((trade) => trade.suit === suit);
  const colour = suit === "hearts" || suit === "diamonds" ? "var(--red-suit)" : "var(--ink)";
  const size = em * 0.95;
  return [
    Plot.line(own, {
      x: "ms",
      y: "price",
      stroke: colour,
      strokeOpacity: 0.4,
      strokeWidth: em / 10,
      strokeDasharray: suit === "spades" || suit === "diamonds" ? `${em / 5} ${em / 4}` : undefined,
    }),
    Plot.dot(own, {
      x: "ms",
      y: "price",
      render: (index, _scales, { x = [], y = [] }) => {
        const group = svgElement("g", { fill: colour });
        for (const each of index) {
          const transform = `translate(${x[each] - size / 2} ${y[each] - size / 2}) scale(${size / 100})`;
          group.append(svgElement("path", { d: SUIT_PATHS[suit], transform }));
        }
        return group;
      },
    }),
  ];
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function svgElement(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
