// A chart as a picture of its own, with its title, in the light theme's colours.

import { Plot } from "../common/chart.js";
import { html, render, svg } from "../common/lit.js";
import { saveFile } from "../common/save.js";
import { barMarks } from "./figure.js";
import { plotOptions } from "./plots.js";

/** @import { Bar, Chart, Panel } from "./beats.js" */

const [WIDTH, HEIGHT, MARGIN, EM] = [1280, 720, 36, 20];
const PNG_SCALE = 2;
const FONT = "Inter, Helvetica, Arial, sans-serif";
/** @type {Record<string, string>} Few programs but browsers read a variable in a picture. */
const COLOURS = {
  buy: "#1456c4",
  sell: "#9a5200",
  muted: "#5b606b",
  edge: "#85837b",
  line: "#d9d5ca",
  ink: "#16181d",
  card: "#ffffff",
  "felt-text": "#0f4d3a",
};
const BAR_FILLS = { main: COLOURS.buy, other: COLOURS.sell, plain: COLOURS.edge, room: COLOURS["felt-text"] };
const BAR_STYLES = `.track{fill:#f7f5f0}.zero{stroke:${COLOURS.muted}}.halo{stroke:#fff;stroke-width:5}.interval{stroke:${COLOURS.ink};stroke-width:2}`;

/** @type {(chart: Chart, title: string, kind: "png" | "svg") => Promise<void>} */
export async function saveChart(chart, title, kind) {
  const text = pictureOf(chart, title);
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["chart"];
  const name = `${words.slice(0, 8).join("-")}.${kind}`;
  const body = kind === "svg" ? text : await asPng(text);
  saveFile(new File([body], name, { type: kind === "svg" ? "image/svg+xml" : "image/png" }));
}

/** @type {(chart: Chart, title: string) => string} */
function pictureOf(chart, title) {
  const [inner, holder] = [WIDTH - 2 * MARGIN, document.createElement("div")];
  let y = MARGIN / 2;
  /** @type {(text: string, size: number, weight: number, fill: string) => unknown[]} */
  const paragraph = (text, size, weight, fill) =>
    wrapped(text, `${weight} ${size}px`, inner).map((line) => {
      y += 1.35 * size;
      return svg`<text x=${MARGIN} y=${y} font-size=${size} font-weight=${weight} fill=${fill}>${line}</text>`;
    });
  const heading = [
    paragraph(title, 1.5 * EM, 700, COLOURS.ink),
    paragraph(chart.caption, EM, 400, COLOURS.muted),
  ];
  const size = { width: inner, height: HEIGHT - y - EM - MARGIN / 2, em: EM };
  const body =
    chart.kind === "plot" ? Plot.plot({ ...size, ...plotOptions(chart, size) }) : bars(chart.panels, size);
  if (body instanceof Element) for (const each of ["font-size", "font-family"]) body.removeAttribute(each);
  render(
    html`
      <svg width=${WIDTH} height=${HEIGHT} viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family=${FONT} font-size=${EM} color=${COLOURS.ink}>
        <title></title><style></style><rect width="100%" height="100%" fill="#ffffff"/>
        ${heading}<g transform="translate(${MARGIN} ${y + EM})">${body}</g>
      </svg>`,
    holder,
  );
  const picture = /** @type {SVGElement} */ (holder.firstElementChild);
  [picture.children[0].textContent, picture.children[1].textContent] = [title, BAR_STYLES];
  return new XMLSerializer()
    .serializeToString(picture)
    .replace(/<!--.*?-->/g, "")
    .replace(/"var\(--([\w-]+)\)"/g, (_, name) => `"${COLOURS[name] ?? COLOURS.ink}"`);
}

/** @type {(panels: Panel[], size: {width: number, height: number}) => unknown} */
function bars(panels, { width, height }) {
  const [gap, top] = [2 * EM, panels.some(({ title }) => title) ? 1.8 * EM : 0];
  const wide = (width - gap * (panels.length - 1)) / panels.length;
  const row = Math.min(6 * EM, (height - top) / Math.max(...panels.map((each) => each.bars.length)));
  /** @type {(panel: Panel, bar: Bar, y: number) => unknown} */
  const one = (panel, bar, y) => {
    const tooWide = widthOf(`${bar.label}  ${bar.text}`, `700 ${EM}px`) / wide;
    return svg`
      <text y=${y + EM} font-size=${EM / Math.max(1, tooWide)} fill=${COLOURS.ink}>${bar.label}</text>
      <text x=${wide} y=${y + EM} text-anchor="end" font-weight="700" fill=${COLOURS.ink}>${bar.text}</text>
      <svg y=${y + 1.35 * EM} width=${wide} height=${(row - 1.35 * EM) * 0.55} overflow="visible" fill=${BAR_FILLS[bar.tone]}>${barMarks(panel, bar)}</svg>`;
  };
  return panels.map(
    (panel, place) => svg`
      <g transform="translate(${place * (wide + gap)} 0)">
        <text y=${EM} font-weight="700" fill=${COLOURS.ink}>${panel.title}</text>
        ${panel.bars.map((bar, at) => one(panel, bar, top + at * row))}
      </g>`,
  );
}

/** @type {(text: string, font: string, width: number) => string[]} */
function wrapped(text, font, width) {
  const lines = [""];
  for (const word of text.split(" ")) {
    const longer = `${lines[lines.length - 1]} ${word}`.trim();
    if (widthOf(longer, font) > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines.filter(Boolean);
}

/** @type {(text: string, font: string) => number} With a little to spare, since the reader's font may be wider. */
function widthOf(text, font) {
  const context = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  context.font = `${font} ${FONT}`;
  return 1.1 * context.measureText(text).width;
}

/** @type {(picture: string) => Promise<Blob>} */
async function asPng(picture) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(picture)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH * PNG_SCALE,
    height: HEIGHT * PNG_SCALE,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}
