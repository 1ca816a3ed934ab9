// Charts by Observable Plot. A phone in play draws none, and so never loads the library.

import { html } from "./lit.js";
import * as Plot from "./plot.js";

export { Plot };

/** @typedef {{width: number, height: number, em: number}} Size */
/** @typedef {(size: Size) => import("@observablehq/plot").PlotOptions} Options */

class Chart extends HTMLElement {
  constructor() {
    super();
    /** @type {{options: Options, inputs: unknown[]} | null} */
    this.current = null;
    this.observer = new ResizeObserver(() => this.draw());
  }

  connectedCallback() {
    this.observer.observe(this);
  }

  disconnectedCallback() {
    this.observer.disconnect();
  }

  /** @param {{options: Options, inputs: unknown[]}} next */
  set spec(next) {
    const before = this.current?.inputs;
    this.current = next;
    if (!before || next.inputs.some((input, index) => input !== before[index])) this.draw();
  }

  draw() {
    const { clientWidth: width, clientHeight: height } = this;
    if (!this.current || !width || !height) return;
    const em = Number.parseFloat(getComputedStyle(this).fontSize);
    const options = this.current.options({ width, height, em });
    const plot = Plot.plot({ width, height, style: "font: inherit; background: none", ...options });
    plot.setAttribute("aria-hidden", "true");
    this.replaceChildren(plot);
  }
}

customElements.define("pit-chart", Chart);

/**
 * A chart that fills its box. It is drawn again only when the box or one of `inputs` changes.
 * @param {string} label
 * @param {unknown[]} inputs
 * @param {Options} options
 */
export function chart(label, inputs, options) {
  return html`<pit-chart role="img" aria-label=${label} .spec=${{ options, inputs }}></pit-chart>`;
}

/**
 * A chart's data, for a screen reader.
 * @param {string} caption
 * @param {string[]} columns
 * @param {unknown[][]} rows
 */
export function tableBehind(caption, columns, rows) {
  return html`
    <div class="unseen"><table>
      <caption>${caption}</caption>
      <tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr>
      ${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
    </table></div>`;
}
