// The projector: which screen to show, and what lies over it.

import { App } from "../common/app.js";
import { followLessonVote } from "../common/lesson.js";
import { html, nothing } from "../common/lit.js";
import { CLOSING_MS, timeLeft } from "../common/room.js";
import { applyTheme } from "../common/theme.js";
import { controls, listenForKeys } from "./controls.js";
import { countdownScreen } from "./countdown.js";
import { hearRoom } from "./cues.js";
import { floorScreen } from "./floor.js";
import { hostedScreen } from "./hosted.js";
import { lessonScreen, listenForClicker } from "./lesson.js";
import { lobbyScreen } from "./lobby.js";
import { podiumScreen } from "./podium.js";
import { scanAgain } from "./scan-again.js";
import { ROTATE_MS, stage } from "./stage.js";
import { standingsScreen } from "./standings.js";

applyTheme();
const app = new App("projector", projector);
listenForClicker(app);
listenForKeys(app);
addEventListener("resize", () => app.draw());
// The wall's pages turn even while nobody is playing.
setInterval(() => app.draw(), ROTATE_MS);

/** @param {App} app */
function projector(app) {
  const room = app.views.class;
  stage.follow(app.views);
  hearRoom(app);
  followLessonVote(app);
  // The instructor's projector follows the class that is open, and a reload should find the same one.
  if (!location.pathname.endsWith(room.code))
    history.replaceState(history.state, "", `/projector/${room.code}`);
  const screens = {
    lobby: lobbyScreen,
    countdown: countdownScreen,
    floor: floorScreen,
    hosted: hostedScreen,
    standings: standingsScreen,
    podium: podiumScreen,
  };
  return html`<main class="screen">${lessonScreen(app) ?? screens[stage.scene](app)}</main>${edge(app)}${scanAgain(app)}${banner(app)}${controls(app)}`;
}

/** @param {App} app The screen's edge flashes at the opening and the bell, and counts down the last seconds. */
function edge(app) {
  const left = timeLeft(app) / CLOSING_MS;
  if (stage.justRung) return html`<div class="edge rung"></div>`;
  if (app.views.class.phase !== "playing" || left > 1) return nothing;
  return html`<div class="edge closing" style="--left: ${Math.max(0, left)}"></div>`;
}

/** @param {App} app */
function banner(app) {
  const { join, class: room } = app.views;
  const pause = room.hand?.paused;
  let words = app.problem;
  if (!app.link.online) words = "The connection to Pit is lost. Reconnecting…";
  else if (join.interrupted)
    words ||= "Phones are cut off for a moment. Keep your page open: your seat is safe.";
  else if (pause && pause.reason !== "instructor" && !join.to_scan_again)
    words ||= `Paused. ${pause.message}`;
  return html`<p class="problem toast" role="alert">${words || nothing}</p>`;
}
