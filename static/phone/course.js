// On the last screen of a class in a course: the season, and the student's results to keep.

import { html, nothing } from "../common/lit.js";
import { pauseAbout } from "../common/ready.js";
import { followResults, isComplete, ownStanding, privateCode, saveResults } from "../course/own-results.js";

/** @import { App } from "../common/app.js" */
/** @import { Course, OwnResults } from "../course/own-results.js" */

// Every phone hears at once that the class has ended, so they spread out their asking.
const SPREAD_MS = 1000;

/** @type {{key: string, results?: OwnResults, problem?: string}} It is fetched unasked, since the laptop may soon be shut. */
let own = { key: "" };

/**
 * @param {App} app
 * @param {Course} course
 * @param {string} key It changes when the results may have.
 */
export function courseResults(app, course, key) {
  if (own.key !== key) ask(app, course, key);
  const { results, problem } = own;
  const ready = results && isComplete(results);
  const save = html`
    <button class="primary big" ?disabled=${!results} @click=${() => results && saveResults(results)}>Save your results</button>`;
  const urging = html`
    <p class="problem"><b>Save your results now.</b> Pit runs on your instructor's laptop, and this page stops working when it is shut.</p>`;
  return html`
    <section class="stack" aria-label="Your results in this course">
      ${course.stays_up ? nothing : urging} ${save}
      <p class="centred muted" role="status">
        ${problem ?? (ready ? "The copy has all your classes, and opens without Pit." : "Gathering your classes…")}
      </p>
      ${results ? html`${ownStanding(results)} ${privateCode(results)}` : nothing}
      ${courseLink(course)}
    </section>`;
}

/** @param {Course} course */
export function courseLink({ code }, label = "All your classes, and the season") {
  return html`<a class="button" href="/course/${code}">${label}</a>`;
}

/** @type {(app: App, course: Course, key: string) => Promise<void>} */
async function ask(app, course, key) {
  const asked = { ...own, key };
  own = asked;
  await pauseAbout(SPREAD_MS);
  try {
    const tell = (/** @type {OwnResults} */ results) => {
      Object.assign(asked, { results, problem: undefined });
      app.draw();
    };
    await followResults(course.code, tell, () => own === asked);
  } catch (error) {
    asked.problem = /** @type {Error} */ (error).message;
    app.draw();
  }
}
