// The projector: which screen to show, and what lies over it.

import { App } from "../common/app.js";
import { html, nothing } from "../common/lit.js";
import { applyTheme } from "../common/theme.js";
import { controls, listenForKeys } from "./controls.js";
import { floorScreen } from "./floor.js";
import { hostedScreen } from "./hosted.js";
import { lessonScreen, listenForClicker } from "./lesson.js";
import { countdownScreen, lobbyScreen } from "./lobby.js";
import { scanAgain } from "./scan-again.js";
import { ROTATE_MS, stage } from "./stage.js";
import { standingsScreen } from "./standings.js";

applyTheme();
const app = new App("projector", projector);
listenForClicker(app);
listenForKeys(app);
addEventListener("resize", () => app.draw());
// The pages of open tables turn even while nobody is playing.
setInterval(() => app.draw(), ROTATE_MS);

/** @param {App} app */
function projector(app) {
  const room = app.views.class;
  stage.follow(app.views);
  // The instructor's projector follows the class that is open, and a reload should find the same one.
  if (!location.pathname.endsWith(room.code))
    history.replaceState(history.state, "", `/projector/${room.code}`);
  const screens = {
    lobby: lobbyScreen,
    countdown: countdownScreen,
    floor: floorScreen,
    hosted: hostedScreen,
    standings: standingsScreen,
  };
  return html`<main class="screen">${lessonScreen(app) ?? screens[stage.scene](app)}</main>${scanAgain(app)}${banner(app)}${controls(app)}`;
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
