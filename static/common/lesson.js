// Moving through a lesson, from the console or the projector.

import { confirmFirst } from "./dialog.js";
import { fetchWhenReady } from "./ready.js";

/** @import { Action } from "./actions.js" */
/** @import { App } from "./app.js" */
/** @import { Command } from "./views.js" */

const ASK_FINISH = {
  question: "Finish the lesson?",
  detail: "Phones can no longer answer. The console has the report under Results, and grades under Roster.",
  yes: "Finish the lesson",
};

/** @type {{moment: string, slides: {title: string, question: string}[] | null}} */
let debrief = { moment: "", slides: null };

/** @param {App} app The running lesson, unless a hand is being played. */
export function lessonBetweenHands(app) {
  const { lesson, class: room } = app.views;
  return lesson?.lesson && (room.phase === "lobby" || room.phase === "results") ? lesson : null;
}

/**
 * The slides of a debrief step, which depend on what the class did. Null until they have been worked out.
 * @param {App} app
 */
export function debriefSlides(app) {
  const { lesson, class: room } = app.views;
  if (lesson.kind !== "debrief") return [];
  const moment = JSON.stringify([room.code, room.finished_hands, lesson.step, lesson.topics, lesson.game]);
  if (moment !== debrief.moment) {
    const asked = { moment, slides: null };
    debrief = asked;
    fetchWhenReady(`/console/lessons/slides?class=${room.code}`, () => debrief === asked, app.link)
      .catch((error) => {
        app.say(error.message, "refused");
        return { slides: [] };
      })
      .then((answer) => {
        asked.slides = answer?.slides ?? null;
        app.draw();
      });
  }
  return debrief.slides;
}

/**
 * Next, Back, Skip and a hand on top of the plan.
 * @param {App} app
 * @returns {Action[]}
 */
export function lessonActions(app) {
  const { moves, step, slide, practising } = app.views.lesson;
  const slides = debriefSlides(app);
  const toSlide = (/** @type {number} */ by) => ({ type: "show_slide", step, slide: slide + by });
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
  if (!slides) next = { ...next, run: () => app.say("The slides are being worked out.", "refused") };
  else if (slide + 1 < slides.length) next = sends("Next", " ", toSlide(1));
  const back = slide ? toSlide(-1) : moves.back;
  return [
    next,
    ...(back ? [sends("Back", "b", back)] : []),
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
