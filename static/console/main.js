// The instructor's console: the next action on top, and tabs for everything else.

import { App } from "../common/app.js";
import { followLessonVote } from "../common/lesson.js";
import { html, nothing, repeat } from "../common/lit.js";
import { ON_THE_PROJECTOR, PROJECTOR_WINDOW } from "../common/projector-window.js";
import { askAction } from "../common/quick-question.js";
import { members } from "../common/room.js";
import { alerts } from "./alerts.js";
import { openClassesStrip, pastClasses } from "./classes.js";
import { courseTab } from "./course/tab.js";
import { dealingPanel } from "./dealing.js";
import { experimentStrip } from "./experiment.js";
import { joinPanel } from "./joining.js";
import { lessonsTab } from "./lessons/library.js";
import { lessonNow, listenForLessonKeys } from "./lessons/now.js";
import { nowPanel } from "./now.js";
import { quickNow, voteStrip } from "./quick-question.js";
import { rehearsalStrip } from "./rehearsal.js";
import { resultsTab } from "./results.js";
import { rosterTab } from "./roster/tab.js";
import { rulesEditor } from "./rules/editor.js";
import { settingsTab } from "./settings.js";
import { tablesTab } from "./tables.js";
import { keepAddressAt } from "./window.js";

/** @type {Record<string, {label: string, draw: (app: App) => unknown}>} By the address's fragment. */
const TABS = {
  class: {
    label: "Class",
    draw: (app) =>
      html`<div class="columns"><div class="stack">${dealingPanel(app)}${tablesTab(app)}</div>${joinPanel(app)}</div>`,
  },
  lessons: { label: "Lessons", draw: lessonsTab },
  rules: { label: "Rules", draw: rulesEditor },
  results: { label: "Results", draw: resultsTab },
  roster: { label: "Roster", draw: rosterTab },
  course: { label: "Course", draw: courseTab },
  settings: { label: "Settings", draw: settingsTab },
  past: { label: "All classes", draw: pastClasses },
};

const app = new App("console", consolePage);
listenForLessonKeys(app);
addEventListener("hashchange", () => app.draw());

/** @param {App} app */
function consolePage(app) {
  const room = app.views.class;
  const { courses, course, is_owner } = app.views.console;
  keepAddressAt(room.code, !is_owner);
  followLessonVote(app);
  // A class in a course has no roster of its own.
  const tabs = Object.keys(TABS).filter(
    (name) => ({ roster: !course, course: courses.length })[name] ?? true,
  );
  const wanted = location.hash === "#roster" && course ? "#course" : location.hash;
  const open = tabs.find((name) => wanted === `#${name}`) ?? "class";
  const title = [courses.find(({ code }) => code === course)?.title, room.settings.title]
    .filter(Boolean)
    .join(" · ");
  const notice = app.dialog ? null : app.notice;
  return html`
    <header class="bar felt">
      <h1>Pit <span>${title || "console"} · ${room.code}</span></h1>
      <div class="row">
        ${members(app.views).length ? askAction(app).map(({ label, run }) => html`<button @click=${run}>${label}</button>`) : nothing}
        <a class="button" href="/projector/${room.code}" target=${PROJECTOR_WINDOW}>${ON_THE_PROJECTOR ? "Back to" : "Open"} the projector</a>
      </div>
    </header>
    <main class="stack">
      ${openClassesStrip(app)}
      ${quickNow(app) ?? lessonNow(app) ?? nowPanel(app)} ${voteStrip(app)} ${alerts(app)} ${rehearsalStrip(app)}
      ${open === "class" || open === "lessons" ? experimentStrip(app) : nothing}
      <nav class="tabs" aria-label="Sections">
        ${repeat(
          tabs,
          (name) => name,
          (name) =>
            html`<a href="#${name}" aria-current=${name === open ? "page" : "false"}>${TABS[name].label}</a>`,
        )}
      </nav>
      ${TABS[open].draw(app)}
    </main>
    <p class="toast ${notice?.kind ?? ""}" role="status">${notice?.text ?? nothing}</p>`;
}
