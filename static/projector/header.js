import "../common/fit.js";
import { html, nothing } from "../common/lit.js";
import { qrCode } from "../common/room.js";

/**
 * The top of the screen once hands are under way, with a small QR code for latecomers and new phones.
 * @param {import("../common/app.js").App} app
 * @param {{title: string, detail: string, middle?: unknown}} parts
 */
export function header(app, { title, detail, middle = nothing }) {
  const { join, class: room } = app.views;
  const joining = room.settings.dealing === "instructor" ? "Join late" : "Join in";
  const purpose = room.phase === "ended" ? "Your recap" : room.settings.locked ? "Rejoin only" : joining;
  return html`
    <header class="top">
      <pit-fit class="titles">
        <h1>${title}</h1>
        <p class="muted">${room.rehearsal ? html`<span class="tag">Rehearsal</span> ` : nothing}${detail}</p>
      </pit-fit>
      <div class="clock">${middle}</div>
      <div class="late"><p><span class="muted">${purpose}</span><b>${join.code}</b></p>${qrCode(join)}</div>
    </header>`;
}
