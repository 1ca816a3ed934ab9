// One beat of the debrief, on its own page or on the projector.

import "../common/fit.js";
import { counted } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { callBody, callTitle } from "./call.js";
import { dataTable, drawn } from "./figure.js";
import { saveChart } from "./save-chart.js";

/** @import { Action } from "../common/actions.js" */
/** @import { Beat, Slide } from "./beats.js" */
/** @import { Vote } from "./vote.js" */

let showsTable = false;

/** @type {(beat: Beat, vote: Vote | null) => unknown} */
export function slideScreen(beat, vote) {
  const { slide, stage, place, more } = beat;
  const asks = stage === "ask" && !slide.call;
  const title = slide.call ? callTitle(slide, slide.call, stage) : asks ? slide.ask : slide.title;
  const body = slide.call ? callBody(slide, slide.call, stage, vote) : asks ? nothing : finding(slide);
  const extras = more ? html`<span>${counted(more, "more slide")}: press M</span>` : nothing;
  return html`
    <pit-fit class="debrief">
      <section class="slide ${asks ? "asking" : ""}" data-topic=${slide.topic} data-stage=${stage}>
        <header aria-live="polite">
          <p class="muted">Debrief · ${place} · ${slide.heading}</p>
          <h1>${title}</h1>
        </header>
        ${body}
        <footer class="muted spread"><span>${asks ? "What do you think?" : slide.basis}</span> ${extras}</footer>
      </section>
    </pit-fit>`;
}

/** @param {Slide} slide */
function finding({ chart, stats, question }) {
  const discuss = html`<p class="discuss felt"><b>To discuss</b> ${question}</p>`;
  const figures = stats.map(
    ({ value, label }) => html`<p class="card stat"><b>${value}</b> <span>${label}</span></p>`,
  );
  if (!chart) return html`<div class="slide-body bare">${figures}${discuss}</div>`;
  const table = html`<div class="behind" tabindex="0">${dataTable(chart.table, chart.caption)}</div>`;
  const chartForAll = html`${drawn(chart)}<div class="unseen">${dataTable(chart.table, chart.caption)}</div>`;
  return html`
    <div class="slide-body ${stats.length && !showsTable ? "" : "wide"}">
      <figure class="card"><figcaption class="muted">${chart.caption}</figcaption>${showsTable ? table : chartForAll}</figure>
      <div class="slide-side">${showsTable ? nothing : figures}${discuss}</div>
    </div>`;
}

/** @type {(words: string, more?: unknown) => unknown} In the place of a slide. */
export function slidesNotice(words, more = nothing) {
  return html`<section class="debrief slides-notice"><p class="muted">Debrief</p><h1>${words}</h1>${more}</section>`;
}

/** @type {(code: string, beat: Beat | undefined) => Action[]} What can be done with the slide that is up. */
export function slideActions(code, beat) {
  const { chart = null, moment = null, title = "", call = null } = beat?.slide ?? {};
  const disabled = !chart || beat?.stage === "ask";
  // A replay would give a call's answer away.
  const place =
    moment && (!call || beat?.stage === "face_up") ? `?${new URLSearchParams(Object(moment))}` : "";
  return [
    { label: showsTable ? "Chart" : "Table", key: "t", run: () => (showsTable = !showsTable), disabled },
    { label: "Save this chart", key: "i", run: () => chart && saveChart(chart, title, "png"), disabled },
    { label: "As SVG", key: "v", run: () => chart && saveChart(chart, title, "svg"), disabled },
    { label: "Replay", key: "r", run: () => location.assign(`/replay/${code}${place}`) },
  ];
}
