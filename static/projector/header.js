import { html, nothing } from "../common/lit.js";
import { qrCode } from "../common/room.js";

/**
 * The top of the screen once hands are under way, with a small QR code for latecomers.
 * @param {import("../common/app.js").App} app
 * @param {{title: string, detail: string, middle?: unknown}} parts
 */
export function header(app, { title, detail, middle = nothing }) {
  const { join, class: room } = app.views;
  const late = html`
    <p><span class="muted">Join late</span><b>${join.code}</b></p>
    ${qrCode(join)}`;
  return html`
    <header class="top">
      <div>
        <h1 class="clipped">${title}</h1>
        <p class="muted clipped">${room.rehearsal ? html`<span class="tag">Rehearsal</span> ` : nothing}${detail}</p>
      </div>
      <div class="clock">${middle}</div>
      <div class="late">${room.settings.locked || room.phase === "ended" ? nothing : late}</div>
    </header>`;
}
