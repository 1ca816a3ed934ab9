// The parts of the phone that trading does not need. Each is fetched when it is first drawn.

import { html, nothing } from "../common/lit.js";

/** @import { App } from "../common/app.js" */
/** @import { Play } from "./game.js" */

/** @type {Map<string, any>} */
const modules = new Map();

/**
 * A module, or undefined until it has loaded. If it fails to, recover.js reloads the page.
 * @param {App} app
 * @param {string} path
 */
export function later(app, path) {
  if (!modules.has(path)) {
    modules.set(path, undefined);
    import(path).then(
      (loaded) => {
        modules.set(path, loaded);
        app.draw();
      },
      () => dispatchEvent(new Event("incomplete")),
    );
  }
  return modules.get(path);
}

/** @param {Play} play */
export function resultInParts(play) {
  return play.seat && !play.app.views.class.solo ? later(play.app, "./story.js")?.story(play) : nothing;
}

/** @param {App} app */
export function recapButton(app) {
  const { phase, finished_hands } = app.views.class;
  if (!finished_hands.length || phase === "playing" || phase === "countdown") return nothing;
  return html`<button @click=${() => app.show(() => later(app, "./recap.js")?.recapDialog(app))}>Your recap</button>`;
}

/** @param {App} app */
export function finalRecap(app) {
  return app.views.class.finished_hands.length ? later(app, "./recap.js")?.recap(app) : nothing;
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
  return html`<aside class="coach" aria-label="Coach">${later(play.app, "./practice.js")?.coach(play)}</aside>`;
}

/** @param {App} app */
export function afterPractice(app) {
  return later(app, "./practice.js")?.whatNext(app) ?? nothing;
}
