// The Lessons tab: the lesson that is running, or else the plans to choose from.

import { runningLesson } from "./running.js";
import { shelf } from "./shelf.js";

/** @param {import("../../common/app.js").App} app */
export function lessonsTab(app) {
  return app.views.lesson.lesson && app.views.notes.outline ? runningLesson(app) : shelf(app);
}
