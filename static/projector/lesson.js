// A lesson's steps on the projector. Its notes are never sent here.

import { actionsNow } from "../common/actions.js";
import { counted, number } from "../common/format.js";
import { hasModifier } from "../common/gesture.js";
import { beatNow, debriefBeats, lessonBetweenHands } from "../common/lesson.js";
import { html, nothing } from "../common/lit.js";
import { markdown, picture } from "../common/markdown.js";
import { pollChoices } from "../common/poll.js";
import { quickQuestion } from "../common/quick-question.js";
import { members } from "../common/room.js";
import { briefRules, ruleLines } from "../common/rules.js";
import { slideScreen, slidesNotice } from "../debrief/slide.js";
import { voteAt } from "../debrief/vote.js";
import { finalists } from "./finalists.js";
import { header } from "./header.js";
import { lobbyScreen } from "./lobby.js";
import { stage } from "./stage.js";

/** @import { App } from "../common/app.js" */
/** @import { Asked, LessonView } from "../common/lesson-views.js" */

/** @type {Record<string, string>} A clicker's keys, and the keys of the actions that they stand for. */
const CLICKER = { ArrowRight: " ", PageDown: " ", ArrowLeft: "b", PageUp: "b" };
const RULES_IN_ONE_COLUMN = 8;

/**
 * A quick question, or the present step. Null while the screen belongs to a hand or there is neither.
 * @param {App} app
 */
export function lessonScreen(app) {
  const [quick, lesson] = [quickQuestion(app), lessonBetweenHands(app)];
  if (quick) return stepScreen(app, quick, quick.label);
  if (!lesson || lesson.showing_hand) return null;
  return lesson.kind === "debrief" ? debriefScreen(app) : plannedScreen(app, lesson);
}

/** @type {(app: App, lesson: LessonView) => unknown} Any step that the plan itself has all of: not a debrief. */
export function plannedScreen(app, lesson) {
  if (lesson.kind === "join") return lobbyScreen(app);
  return stepScreen(app, lesson, `${lesson.lesson} · ${lesson.step + 1} of ${lesson.steps}`);
}

/** @type {(app: App, step: Asked | LessonView, detail: string) => unknown} */
function stepScreen(app, step, detail) {
  return html`
    <div class="lesson-top">${header(app, { title: step.title, detail })}</div>
    <pit-fit class="lesson-body">
      <div class="stack ${step.asks ? "" : "card"} ${step.picture ? "illustrated" : ""}">
        ${step.picked.length ? nothing : markdown(step.text)}${contents(app, step)}
      </div>
      ${footer(app, step)}
    </pit-fit>`;
}

/** @param {App} app */
function debriefScreen(app) {
  const beat = beatNow(app);
  if (beat) return slideScreen(beat, voteAt(app.views, beat));
  return slidesNotice(
    debriefBeats(app) ? "These hands have nothing to say on that topic" : "Working out what happened",
  );
}

/**
 * A clicker does what the space bar does, but after a hand it stops at the standings on its way.
 * @param {App} app
 */
export function listenForClicker(app) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const key = CLICKER[event.key];
    if (!key || app.dialog || hasModifier(event) || event.repeat) return;
    if (!app.views.class || !app.views.join?.may_control) return;
    const [quick, lesson] = [quickQuestion(app), lessonBetweenHands(app)];
    const scene = stage.scenes[stage.step + (key === " " ? 1 : -1)];
    if (!quick && (!lesson || (lesson.showing_hand && scene && scene !== "lobby"))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    actionsNow(app)
      .find((action) => action.key === key)
      ?.run();
  };
  addEventListener("keydown", onKey, { capture: true });
}

/**
 * @param {App} app
 * @param {Asked | LessonView} lesson
 */
function contents(app, lesson) {
  if ("hands" in lesson && lesson.hands) {
    if (lesson.moves.next.final === "leaders" && app.views.people.finalists.length) return finalists(app);
    const lines = briefRules(app.views.class);
    return html`<div class="lesson-rules ${lines.length > RULES_IN_ONE_COLUMN ? "wordy" : ""}">${ruleLines(lines)}</div>`;
  }
  if (lesson.picture) return html`<div class="picture-box">${picture(lesson.picture)}</div>`;
  if (lesson.choices.length) return pollChoices(lesson);
  if (lesson.picked.length) {
    return html`<div class="picked">${lesson.picked.map((text) => html`<blockquote class="card">${text}</blockquote>`)}</div>`;
  }
  return lesson.asks ? html`<p class="invite">Write a sentence or two on your phone.</p>` : nothing;
}

/**
 * @param {App} app
 * @param {Asked | LessonView} lesson
 */
function footer(app, lesson) {
  const students = members(app.views);
  /** @type {(left: string, right: string) => unknown} */
  const strip = (left, right) =>
    html`<p class="strip felt spread"><b>${left}</b><span role="status">${right}</span></p>`;
  if (lesson.asks) {
    const people = Math.max(lesson.answered, students.filter((student) => !student.bot).length);
    const tally = `${number(lesson.answered)} of ${number(people)} answered`;
    return strip(lesson.result ? "The result" : "Answer on your phone", tally);
  }
  if ("hands" in lesson && lesson.hands) {
    const { rules, split } = app.views.class;
    const hands = counted(lesson.hands, lesson.kind === "practice" ? "practice hand" : "hand");
    const ready = students.filter((student) => student.ready).length;
    return strip(
      `${hands} · ${split ? `${rules.name} or ${split.name}` : rules.name}`,
      `${number(ready)} of ${number(students.length)} ready`,
    );
  }
  if (lesson.kind !== "reshuffle") return nothing;
  return strip(
    "New tables from the next deal. Stay where you sit",
    counted(app.views.people.next_tables.length, "table"),
  );
}
