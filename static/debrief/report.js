// Draws the report's charts, each with the buttons that save it.

import { html, render } from "../common/lit.js";
import { drawn } from "./figure.js";
import { saveChart } from "./save-chart.js";

for (const figure of document.querySelectorAll("figure")) {
  const { chart: description = "", title = "" } = figure.dataset;
  const chart = JSON.parse(description);
  /** @type {(kind: "png" | "svg") => unknown} */
  const button = (kind) =>
    html`<button class="quiet" @click=${() => saveChart(chart, title, kind)}>${kind.toUpperCase()}</button>`;
  render(
    html`${drawn(chart)}<p class="saving muted">Save this chart: ${button("png")} ${button("svg")}</p>`,
    figure,
  );
}

document.querySelector("#print")?.addEventListener("click", () => print());
