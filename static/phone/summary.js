// How the class stands for this phone, whether or not it is the open one.

import { fetchWhenReady, pauseAbout } from "../common/ready.js";

/** @import { App } from "../common/app.js" */
/** @import { ClassView, SummaryView } from "../common/views.js" */
/** @import { Course } from "../course/own-results.js" */
/** @typedef {SummaryView & {course?: Course | null}} Summary */

// Every phone hears at once that the class has closed, so they spread out their asking.
const SPREAD_MS = 1000;

/** @type {Summary | undefined} It is kept, since the laptop may be shut as soon as the class closes. */
let latest;
/** @type {ClassView | undefined} */
let askedAbout;
export let summaryProblem = "";

/**
 * It is undefined only on a page that was opened on a closed class, until Pit has answered.
 * @param {App} app
 */
export function summaryOf(app) {
  const { me, summary, class: room } = app.views;
  if (room.phase !== "closed") {
    const { code, finished_hands, settings, phase } = room;
    const own = me.status === "in" ? me : (summary ?? me);
    const { course } = app.views.address ?? {};
    latest = { ...own, code, course, finished_hands, title: settings.title, ended: phase === "ended" };
  } else if (room !== askedAbout) {
    // The view comes afresh whenever the phone reconnects or wakes, and the class may have changed by then.
    askedAbout = room;
    ask(app, room);
  }
  return latest;
}

/**
 * @param {App} app
 * @param {ClassView} closed
 */
async function ask(app, closed) {
  if (latest) await pauseAbout(SPREAD_MS);
  try {
    const address = `/recap/${document.documentElement.dataset.code}/summary`;
    latest = (await fetchWhenReady(address, () => app.views.class === closed)) ?? latest;
  } catch (error) {
    summaryProblem = /** @type {Error} */ (error).message;
  }
  app.draw();
}
