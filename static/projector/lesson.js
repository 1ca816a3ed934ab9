// A lesson's steps on the projector. Its notes are never sent here.

import { counted, number } from "../common/format.js";
import { lessonActions, lessonBetweenHands } from "../common/lesson.js";
import { html, nothing } from "../common/lit.js";
import { markdown } from "../common/markdown.js";
import { pollChoices } from "../common/poll.js";
import { members } from "../common/room.js";
import { briefRules, ruleLines } from "../common/rules.js";
import { finalists } from "./finalists.js";
import { header } from "./header.js";
import { debriefFrame } from "./lesson-debrief.js";
import { lobbyScreen } from "./lobby.js";
import { stage } from "./stage.js";

/** @import { App } from "../common/app.js" */
/** @import { LessonView } from "../common/lesson-views.js" */

/** @type {Record<string, string>} A clicker's keys, and the keys of the actions that they stand for. */
const CLICKER = { ArrowRight: " ", PageDown: " ", ArrowLeft: "b", PageUp: "b" };
const RULES_IN_ONE_COLUMN = 8;

/**
 * The present step, or null while the screen belongs to a hand or there is no lesson.
 * @param {App} app
 */
export function lessonScreen(app) {
  const lesson = lessonBetweenHands(app);
  if (!lesson || lesson.showing_hand) return null;
  if (lesson.kind === "join") return lobbyScreen(app);
  if (lesson.kind === "debrief") return debriefFrame(app.views.class.code, lesson);
  const detail = `${lesson.lesson} · ${lesson.step + 1} of ${lesson.steps}`;
  return html`
    <div class="lesson-top">${header(app, { title: lesson.title, detail })}</div>
    <pit-fit class="lesson-body">
      <div class="stack ${lesson.asks ? "" : "card"}">
        ${lesson.picked.length ? nothing : markdown(lesson.text)}${contents(app, lesson)}
      </div>
      ${footer(app, lesson)}
    </pit-fit>`;
}

/**
 * A clicker does what the space bar does, but after a hand it stops at the standings on its way.
 * @param {App} app
 */
export function listenForClicker(app) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const key = CLICKER[event.key];
    if (!key || app.dialog || event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
    const lesson = app.views.class && app.views.join?.may_control && lessonBetweenHands(app);
    if (!lesson) return;
    const scene = stage.scenes[stage.step + (key === " " ? 1 : -1)];
    if (lesson.showing_hand && scene && scene !== "lobby") return;
    event.preventDefault();
    event.stopImmediatePropagation();
    lessonActions(app)
      .find((action) => action.key === key)
      ?.run();
  };
  addEventListener("keydown", onKey, { capture: true });
}

/**
 * @param {App} app
 * @param {LessonView} lesson
 */
function contents(app, lesson) {
  if (lesson.moves.next.final === "leaders" && app.views.people.finalists.length) return finalists(app);
  if (lesson.hands) {
    const lines = briefRules(app.views.class);
    return html`<div class="lesson-rules ${lines.length > RULES_IN_ONE_COLUMN ? "wordy" : ""}">${ruleLines(lines)}</div>`;
  }
  if (lesson.choices.length) return pollChoices(lesson);
  if (lesson.picked.length) {
    return html`<div class="picked">${lesson.picked.map((text) => html`<blockquote class="card">${text}</blockquote>`)}</div>`;
  }
  return lesson.asks ? html`<p class="invite">Write a sentence or two on your phone.</p>` : nothing;
}

/**
 * @param {App} app
 * @param {LessonView} lesson
 */
function footer(app, lesson) {
  const students = members(app.views);
  /** @type {(left: string, right: string) => unknown} */
  const strip = (left, right) =>
    html`<p class="strip spread"><b>${left}</b><span role="status">${right}</span></p>`;
  if (lesson.asks) {
    const people = Math.max(lesson.answered, students.filter((student) => !student.bot).length);
    const tally = `${number(lesson.answered)} of ${number(people)} answered`;
    return strip(lesson.result ? "The result" : "Answer on your phone", tally);
  }
  if (lesson.hands) {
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
