// Draws the plots that `pit/analysis/charts.py` describes, on the slides and in the report.

import { bottomAxis, clockTicks, extent, leftAxis, roundTicks, widest } from "../common/axes.js";
import { Plot } from "../common/chart.js";
import { clock, dollars, number } from "../common/format.js";

/** @typedef {keyof typeof TONES} Tone */
/** @typedef {{unit: keyof typeof UNITS, label: string, names: string[], reach: number[]}} Axis */
/** @typedef {{x: number, y: number, interval: [number, number] | null, bot: boolean}} Point */
/** @typedef {{shape: string, tone: Tone, points: Point[], name: string}} Series */
/** @typedef {{x: Axis, y: Axis, series: Series[]}} Description */
/** @typedef {import("@observablehq/plot").Markish} Mark */
/** @typedef {(points: Point[], colour: string, em: number, crowded?: boolean) => Mark} Shape */

const UNITS = {
  dollars: (/** @type {number} */ value) => dollars(Math.round(value * 100)),
  share: (/** @type {number} */ value) => `${Math.round(value * 100)}%`,
  clock,
  number,
};
const TONES = { main: "var(--buy)", other: "var(--sell)", plain: "var(--muted)", room: "var(--felt-text)" };
const LINE_EM = 1.25;
const FEW_DOTS = 80;
const COLUMN_HALF_WIDTH = 0.32;

const XY = { x: "x", y: "y" };
const INTERVAL = {
  x: "x",
  y1: (/** @type {Point} */ point) => point.interval?.[0],
  y2: (/** @type {Point} */ point) => point.interval?.[1],
};

/** @type {Record<string, Shape>} */
const SHAPES = {
  dots: (points, colour, em, crowded) =>
    Plot.dot(points, {
      ...XY,
      symbol: colour === TONES.plain ? "square" : "circle",
      r: em * (crowded ? 0.19 : 0.3),
      fill: (point) => (point.bot ? "none" : colour),
      stroke: colour,
      strokeWidth: em * (crowded ? 0.08 : 0.11),
      opacity: crowded ? 0.6 : 0.8,
    }),
  line: (points, colour, em) => [
    Plot.line(points, { ...XY, stroke: colour, strokeWidth: em * 0.24 }),
    points.length === 1 ? Plot.dot(points, { ...XY, r: em * 0.3, fill: colour }) : null,
  ],
  band: (points, colour, em) => [
    Plot.areaY(points, { ...INTERVAL, fill: colour, fillOpacity: 0.12 }),
    SHAPES.line(points, colour, em),
    Plot.dot(points, { ...XY, r: em * 0.3, fill: colour }),
  ],
  whiskers: (points, colour, em) => [
    Plot.ruleX(points, { ...INTERVAL, stroke: colour, strokeWidth: em * 0.11 }),
    SHAPES.line(points, colour, em),
    Plot.dot(points, { ...XY, r: em * 0.3, fill: colour }),
  ],
  guide: (points, colour, em) =>
    Plot.line(points, {
      ...XY,
      stroke: colour,
      strokeWidth: em * 0.11,
      strokeDasharray: `${em * 0.3} ${em * 0.35}`,
    }),
  columns: (points, colour, em) => [
    Plot.rectY(points, {
      x1: (point) => point.x - COLUMN_HALF_WIDTH,
      x2: (point) => point.x + COLUMN_HALF_WIDTH,
      y: "y",
      fill: colour,
    }),
    Plot.ruleY([0], { stroke: "var(--edge)" }),
    Plot.ruleX(points, { ...INTERVAL, stroke: "var(--card)", strokeWidth: em * 0.26 }),
    Plot.ruleX(points, { ...INTERVAL, stroke: "var(--ink)", strokeWidth: em * 0.12 }),
  ],
};

/**
 * @param {Description} description
 * @param {import("../common/chart.js").Size} size
 * @returns {import("@observablehq/plot").PlotOptions}
 */
export function plotOptions({ x, y, series }, size) {
  const { width, height, em } = size;
  const named = series.filter((each) => each.name && each.points.length).map(withKey);
  const left = leftAxis(heights(y, series), size, UNITS[y.unit]);
  const yScale = Plot.scale({ y: { domain: left.domain, range: [0, 1] } });
  const margins = {
    marginTop: em,
    marginBottom: em * (x.label ? 3.3 : 2),
    marginLeft: left.marginLeft,
    marginRight: em * (named.length ? 0.9 + widest(named.map((each) => each.name)) : 1.3),
  };
  const lineHeight = (LINE_EM * em) / (height - margins.marginTop - margins.marginBottom);
  const xDomain = x.names.length
    ? [-0.5, x.names.length - 0.5]
    : extent([...x.reach, ...series.flatMap((each) => each.points.map((point) => point.x))]);
  const ticks = xTicks(x, xDomain, (width - margins.marginLeft - margins.marginRight) / em);
  // Dots are all of one size, or the smaller series would seem the weightier.
  const crowded = series.flatMap((each) => (each.shape === "dots" ? each.points : [])).length > FEW_DOTS;
  return {
    ...margins,
    x: { domain: xDomain, type: "linear" },
    y: { domain: left.domain },
    color: { type: "identity" },
    marks: [
      left.marks,
      bottomAxis(ticks, (value) => x.names[value] ?? UNITS[x.unit](value), em, x.label),
      series.map((each) => SHAPES[each.shape](each.points, TONES[each.tone], em, crowded)),
      Plot.text(endLabels(named, yScale, lineHeight), {
        y: "y",
        text: "name",
        fill: "colour",
        frameAnchor: "right",
        textAnchor: "start",
        dx: em * 0.7,
        fontWeight: 650,
      }),
    ],
  };
}

/** @param {Series} series Two clouds of dots differ in shape as well as colour, and their names show it. */
function withKey(series) {
  if (series.shape !== "dots") return series;
  return { ...series, name: `${series.tone === "plain" ? "■" : "●"} ${series.name}` };
}

/**
 * @param {Axis} y
 * @param {Series[]} series
 */
function heights(y, series) {
  const drawn = series.flatMap(({ shape, points }) =>
    points.flatMap((point) => [point.y, ...(shape === "line" ? [] : (point.interval ?? []))]),
  );
  return [...y.reach, ...drawn];
}

/**
 * @param {Axis} x
 * @param {number[]} domain
 * @param {number} wide The length of the axis, in ems.
 */
function xTicks(x, domain, wide) {
  if (x.unit === "clock") return clockTicks(domain[1], wide);
  if (!x.names.length) return roundTicks(domain, UNITS[x.unit], wide);
  const every = Math.ceil((widest([x.names.join(" ")]) * 0.9) / wide);
  return [...x.names.keys()].filter((place) => place % every === 0);
}

/**
 * Each name beside the end of its series, moved just enough that no two overlap.
 * @param {Series[]} named
 * @param {import("@observablehq/plot").Scale} scale From a value to a share of the height.
 * @param {number} gap
 */
function endLabels(named, scale, gap) {
  const labels = named
    .map(({ name, tone, points }) => ({
      name,
      colour: TONES[tone],
      share: scale.apply(points.reduce((last, point) => (point.x >= last.x ? point : last)).y),
    }))
    .sort((one, other) => one.share - other.share);
  let below = -gap;
  return labels.map((label, place) => {
    below = Math.min(Math.max(label.share, below + gap), 1 - gap * (labels.length - 1 - place));
    return { ...label, y: scale.invert?.(below) };
  });
}
