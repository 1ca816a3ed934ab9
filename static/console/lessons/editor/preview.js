// The step as the projector will show it: the projector's own page, at a projector's size, scaled down.

import { guard, html } from "../../../common/lit.js";
import { PREVIEW_PAGE } from "./server.js";

/** @import { PlanDraft } from "./draft.js" */

const [WIDTH, HEIGHT] = [1280, 720];

customElements.define(
  "pit-preview",
  class extends HTMLElement {
    frame = Object.assign(document.createElement("iframe"), {
      src: PREVIEW_PAGE,
      title: "The projector",
      width: WIDTH,
      height: HEIGHT,
      tabIndex: -1,
      onload: () => this.post(),
    });
    resizes = new ResizeObserver(() => {
      this.frame.style.transform = `scale(${this.clientWidth / WIDTH})`;
    });
    /** @type {unknown} */
    latest = null;

    connectedCallback() {
      this.append(this.frame);
      this.resizes.observe(this);
    }

    disconnectedCallback() {
      this.resizes.disconnect();
    }

    /** @param {unknown} views */
    set views(views) {
      this.latest = views;
      this.post();
    }

    post() {
      this.frame.contentWindow?.postMessage(this.latest, location.origin);
    }
  },
);

/** @param {PlanDraft} draft */
export function preview({ app, preview }) {
  if (!preview)
    return html`<p class="card muted editor-preview">Each step is shown here as it will be projected.</p>`;
  const { join, people, class: room } = app.views;
  const views = () => ({ join, people, lesson: preview.lesson, class: { ...room, ...preview.class } });
  return html`
    <section class="editor-preview" aria-label="On the projector">
      <pit-preview .views=${guard([preview], views)}></pit-preview>
      <p class="muted">Step ${preview.lesson.step + 1}, as it will be projected</p>
    </section>`;
}
