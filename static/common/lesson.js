// Moving through a lesson, from the console or the projector.

import { beatsOf, slidesAddress } from "../debrief/beats.js";
import { followVote } from "../debrief/vote.js";
import { confirmFirst } from "./dialog.js";
import { fetchWhenReady } from "./ready.js";

/** @import { Beat } from "../debrief/beats.js" */
/** @import { Action } from "./actions.js" */
/** @import { App } from "./app.js" */
/** @import { Command, PeopleView } from "./views.js" */
/** @typedef {PeopleView["students"]} Students */

const ASK_FINISH = {
  question: "Finish the lesson?",
  detail: "Phones can no longer answer. The console has the report and the grades.",
  yes: "Finish the lesson",
};

/** @type {{step: string, runs: number, students: Students, beats: Beat[] | null}} The latest that was asked for. */
let debrief = { step: "", runs: 0, students: {}, beats: null };

/** @param {App} app The running lesson, unless a hand is being played. */
export function lessonBetweenHands(app) {
  const { lesson, class: room } = app.views;
  return lesson?.lesson && (room.phase === "lobby" || room.phase === "results") ? lesson : null;
}

/**
 * The beats of a debrief step, which depend on what the class did. Null until they have been worked out.
 * @param {App} app
 */
export function debriefBeats(app) {
  const { lesson, analysis, people, class: room } = app.views;
  if (lesson.kind !== "debrief") return [];
  const step = JSON.stringify([room.code, room.finished_hands, lesson.step, lesson.topics, lesson.game]);
  // The slides are worked out again when a name changes, and the old ones stay up meanwhile.
  if (
    step !== debrief.step ||
    analysis.runs_ended !== debrief.runs ||
    anyRenamed(debrief.students, people.students)
  ) {
    debrief = {
      ...debrief,
      step,
      runs: analysis.runs_ended,
      beats: step === debrief.step ? debrief.beats : null,
    };
    fetchBeats(app, debrief);
  }
  debrief.students = people.students;
  return debrief.beats;
}

/** @type {(before: Students, now: Students) => boolean} A view that has not changed keeps its identity. */
function anyRenamed(before, now) {
  return before !== now && Object.values(now).some(({ id, name }) => name !== before[id]?.name);
}

/** @type {(app: App, asked: typeof debrief) => Promise<void>} */
async function fetchBeats(app, asked) {
  const { lesson, class: room } = app.views;
  const address = slidesAddress(room.code, lesson.topics.join(), lesson.game);
  const answer = await fetchWhenReady(address, () => debrief === asked, app.link).catch((error) => {
    app.say(error.message, "refused");
    return { slides: [] };
  });
  if (answer) asked.beats = beatsOf(answer.slides ?? []);
  app.draw();
}

/** @param {App} app The beat that a debrief step has on the projector. */
export function beatNow(app) {
  const lesson = lessonBetweenHands(app);
  const beats = lesson && !lesson.showing_hand ? debriefBeats(app) : null;
  return beats?.[Math.min(app.views.lesson.slide, beats.length - 1)];
}

/** @param {App} app The vote on a debrief step's “Your call” keeps in step with its beats. */
export function followLessonVote(app) {
  followVote(app.link, beatNow(app));
}

/**
 * Next, Back, Skip and a hand on top of the plan.
 * @param {App} app
 * @returns {Action[]}
 */
export function lessonActions(app) {
  const { moves, step, slide, practising } = app.views.lesson;
  const beats = debriefBeats(app);
  const toBeat = (/** @type {number} */ by) => ({ type: "show_slide", step, slide: slide + by });
  /** @type {(label: string, key: string, command: Command) => Action} */
  const sends = (label, key, command) => {
    const send = () => app.send(command);
    // It is the one move that Back does not undo.
    return {
      label,
      key,
      run:
        command.type === "end_lesson" ? () => confirmFirst(app, whileAt(app, step, ASK_FINISH), send) : send,
    };
  };

  let next = sends(moves.label, " ", moves.next);
  if (!beats) next = { ...next, run: () => app.say("The slides are being worked out.", "refused") };
  else if (slide + 1 < beats.length && !beats[slide].more) next = sends("Next", " ", toBeat(1));
  const back = slide ? toBeat(-1) : moves.back;
  return [
    next,
    ...(back ? [sends("Back", "b", back)] : []),
    ...(beats?.some((beat) => beat.more)
      ? [{ ...sends("More slides", "m", toBeat(1)), disabled: !beats[slide]?.more }]
      : []),
    sends("Skip", "k", moves.skip),
    sends(practising ? "Extra hand (practice)" : "Extra hand", "h", { type: "deal_extra", step }),
  ];
}

/**
 * A confirmation's words, for as long as the lesson stays at a step.
 * @param {App} app
 * @param {number} step
 * @param {import("./dialog.js").Words} words
 */
export function whileAt(app, step, words) {
  const { lesson } = app.views.lesson;
  return () =>
    app.views.lesson.lesson === lesson && app.views.lesson.step === step ? words : "The lesson has moved on.";
}
