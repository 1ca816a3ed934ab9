// Where the lesson stands, and its Next. It takes the place of the usual panel between hands.

import { actionsNow } from "../../common/actions.js";
import { spaceIsForTheControl } from "../../common/focus.js";
import { counted, number } from "../../common/format.js";
import { beatNow, debriefBeats, lessonBetweenHands } from "../../common/lesson.js";
import { html } from "../../common/lit.js";
import { members } from "../../common/room.js";
import { nowCard } from "../now-card.js";

/** @import { App } from "../../common/app.js" */
/** @import { LessonView } from "../../common/lesson-views.js" */

/** @param {App} app */
export function lessonNow(app) {
  const lesson = lessonBetweenHands(app);
  if (!lesson) return null;
  const place = html`<a href="#lessons">Step ${lesson.step + 1} of ${lesson.steps}</a> · ${lesson.label}`;
  return nowCard(app, [lesson.title, html`${place}${progress(app, lesson)} · ${pace(app)}`], actionsNow(app));
}

/** @param {App} app */
function pace(app) {
  const late = app.views.notes.late_minutes;
  const words = late ? `${counted(Math.abs(late), "minute")} ${late > 0 ? "behind" : "ahead"}` : "On time";
  return html`<span class="tag ${late > 0 ? "warning" : ""}">${words}</span>`;
}

/**
 * @param {App} app
 * @param {LessonView} lesson
 */
function progress(app, lesson) {
  const students = members(app.views);
  const beat = beatNow(app);
  if (lesson.asks) return ` · ${number(lesson.answered)} answered`;
  if (lesson.kind === "join") return ` · ${number(students.length)} here`;
  if (!debriefBeats(app)) return " · working out the slides…";
  if (beat) return ` · slide ${beat.place}`;
  if (!lesson.hands) return "";
  const ready = students.filter((student) => student.ready).length;
  return ` · ${lesson.hands_played} of ${counted(lesson.hands, "hand")} played · ${number(ready)} of ${number(students.length)} ready`;
}

/**
 * With the Lessons tab open, the space bar and a clicker work here as they do on the projector.
 * @param {App} app
 */
export function listenForLessonKeys(app) {
  /** @type {Record<string, string>} */
  const keys = { " ": " ", PageDown: " ", PageUp: "b" };
  addEventListener("keydown", (event) => {
    if (location.hash !== "#lessons" || spaceIsForTheControl(event) || app.dialog || !app.views.class) return;
    const action = lessonBetweenHands(app) && actionsNow(app).find(({ key }) => key === keys[event.key]);
    if (!action) return;
    event.preventDefault();
    action.run();
  });
}
