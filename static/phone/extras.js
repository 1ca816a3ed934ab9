// The parts of the phone that trading does not need. Each is fetched when it is first drawn.

import { dialog } from "../common/dialog.js";
import { later } from "../common/later.js";
import { html, nothing } from "../common/lit.js";

/** @import { App } from "../common/app.js" */
/** @import { Play } from "./game.js" */

/** @param {Play} play */
export function resultInParts(play) {
  return play.seat && !play.app.views.class.solo ? later(play.app, "phone/story")?.story(play) : nothing;
}

/** @param {App} app */
export function recapButton(app) {
  const { phase, finished_hands } = app.views.class;
  if (!finished_hands.length || phase === "playing" || phase === "countdown") return nothing;
  const recap = () => later(app, "phone/recap")?.recapDialog(app) ?? dialog(app, "Your recap", "Loading…");
  return html`<button @click=${() => app.show(recap)}>Your recap</button>`;
}

/** @param {App} app */
export function finalRecap(app) {
  return app.views.class.finished_hands.length ? later(app, "phone/recap")?.recap(app) : nothing;
}

/** @param {App} app */
export function question(app) {
  return later(app, "phone/question", { styled: true })?.questionScreen(app, app.views.me.question);
}

/** @param {App} app */
export function practiceButton(app) {
  const { settings, phase } = app.views.class;
  if (!settings.solo_practice || (phase !== "lobby" && phase !== "results")) return nothing;
  return html`<button @click=${() => app.send({ type: "start_practice" })}>Practise against bots</button>`;
}

/**
 * The strip is there from the first draw, so that no button moves when its words arrive.
 * @param {Play} play
 */
export function coaching(play) {
  if (!play.app.views.class.solo) return nothing;
  return html`<aside class="coach" aria-label="Coach">${later(play.app, "phone/practice")?.coach(play)}</aside>`;
}

/** @param {App} app */
export function afterPractice(app) {
  return later(app, "phone/practice")?.whatNext(app) ?? nothing;
}
