// The axes of every chart. Labels set the margins and the number of ticks, so none is cut off or crowded.

import { Plot } from "./chart.js";
import { clock, number } from "./format.js";

/** @import { Size } from "./chart.js" */
/** @typedef {(value: number) => string} Format */

const LETTER_EM = 0.62;
const MOST_TICKS = 7;
const CLOCK_STEPS_MS = [5, 10, 15, 30, 60, 120, 300, 600, 900].map((seconds) => seconds * 1000);

/** @param {string[]} labels About how wide the widest is, in ems. */
export function widest(labels) {
  return LETTER_EM * Math.max(0, ...labels.map((label) => label.length + (label.includes("%") ? 0.6 : 0)));
}

/**
 * A scale with round ends that takes in `values`, with its grid and labels, and the margin that those need.
 * @param {number[]} values
 * @param {Size} size
 * @param {Format} [format] Without one the values are prices, and only whole ones are labelled.
 */
export function leftAxis(values, { height, em }, format) {
  const count = Math.max(2, Math.min(5, height / em / 3));
  const scale = Plot.scaleLinear().domain(extent(values)).nice(count);
  /** @type {number[]} */
  const ticks = scale.ticks(count).filter((/** @type {number} */ tick) => format || Number.isInteger(tick));
  const tickFormat = format ?? number;
  return {
    domain: /** @type {number[]} */ (scale.domain()),
    marginLeft: em * (1 + Math.max(1.4, widest(ticks.map((tick) => tickFormat(tick))))),
    marks: [
      Plot.gridY(ticks, { stroke: "var(--line)", strokeOpacity: 1 }),
      Plot.axisY(ticks, {
        tickFormat,
        tickSize: 0,
        tickPadding: em * 0.6,
        fill: "var(--muted)",
        label: null,
      }),
    ],
  };
}

/**
 * It needs a margin of 2 ems, or 3.3 with a label.
 * @param {number[]} ticks
 * @param {Format} tickFormat
 * @param {number} em
 */
export function bottomAxis(ticks, tickFormat, em, label = "") {
  const look = { tickSize: 0, tickPadding: em * 0.8, fill: "var(--muted)" };
  return Plot.axisX(ticks, {
    ...look,
    tickFormat,
    label: label || null,
    labelAnchor: "center",
    labelArrow: false,
  });
}

/**
 * Round times from the deal.
 * @param {number} endMs
 * @param {number} wide The length of the axis, in ems.
 */
export function clockTicks(endMs, wide) {
  const most = Math.min(MOST_TICKS - 1, wide / (widest([clock(endMs)]) + 1.5));
  const step = CLOCK_STEPS_MS.find((ms) => endMs / ms <= most) ?? endMs;
  return Array.from({ length: Math.floor(endMs / step) + 1 }, (_, place) => place * step);
}

/**
 * As many round values as have room for their labels.
 * @param {number[]} domain
 * @param {Format} format
 * @param {number} wide The length of the axis, in ems.
 * @returns {number[]}
 */
export function roundTicks([low, high], format, wide) {
  for (let count = MOST_TICKS; count > 1; count--) {
    const ticks = Plot.ticks(low, high, count);
    if (((ticks[1] - ticks[0]) / (high - low)) * wide >= widest(ticks.map(format)) + 1) return ticks;
  }
  return Plot.ticks(low, high, 1);
}

/** @param {number[]} values The least and the greatest, kept apart so that a scale can be made of them. */
export function extent(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return low < high ? [low, high] : [low - 1, high + 1];
}
