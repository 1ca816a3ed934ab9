// What the instructor can do with a hand now. The console shows these as buttons; the projector takes keys.

import { confirmFirst } from "./dialog.js";
import { lessonActions, lessonBetweenHands } from "./lesson.js";
import { showTheClass } from "./projector-window.js";
import { quickActions, quickQuestion } from "./quick-question.js";
import { hostedInPlay, isPlayedMakeUp, members, studentsDeal } from "./room.js";

/** @import { App } from "./app.js" */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string} key As `KeyboardEvent.key` has it.
 * @property {() => unknown} run
 * @property {boolean} [disabled] It only holds its place, so that its neighbours do not move.
 */

const ASK_BELL = {
  question: "Ring the bell now?",
  detail: "Trading stops at every table, and the hand is paid out as it stands.",
  yes: "Ring the bell",
};
const ASK_VOID = {
  question: "Void this hand?",
  detail: "Its trades are called off, no money moves, and it is left out of the results.",
  yes: "Void the hand",
};
const ASK_END = {
  question: "End the class?",
  detail: "It takes no more hands after that. Its debrief and downloads stay.",
  yes: "End the class",
};
const ASK_CLOSE_TABLES = {
  question: "Close the tables for a final?",
  detail: "Hands in play go on to their bells, and no more start. Then the leaders can play.",
  yes: "Close the tables",
};
const TAKE_OVER = { type: "configure", dealing: "instructor" };

/**
 * The obvious next action comes first.
 * @param {App} app
 * @returns {Action[]}
 */
export function actionsNow(app) {
  const { phase, hand, code, finished_hands, rehearsal } = app.views.class;
  /** @type {(label: string, key: string, command: import("./views.js").Command, done?: string) => Action} */
  const sends = (label, key, command, done) => ({ label, key, run: () => app.send(command, { done }) });
  /** @type {(label: string, key: string, type: string, words: typeof ASK_BELL) => Action} */
  const asks = (label, key, type, words) => {
    const stillOffered = () =>
      app.views.class.hand?.number === hand?.number && actionsNow(app).some((each) => each.label === label);
    const wordsNow = () => (stillOffered() ? words : whatHappened(app.views.class, type));
    return {
      label,
      key,
      run: () => confirmFirst(app, wordsNow, () => app.send({ type, hand: hand?.number })),
    };
  };
  const debrief = finished_hands.length
    ? [{ label: "Debrief", key: "d", run: () => showTheClass(app, `/debrief/${code}`) }]
    : [];

  const quick = quickQuestion(app);
  if (quick) return quickActions(app, quick);
  if (phase === "ended") {
    const onward = rehearsal
      ? sends("Start the real class", "n", { type: "leave_rehearsal" })
      : sends("Start a new class", "n", { type: "new_class", course: app.views.join.course });
    return [...debrief, onward];
  }
  if (studentsDeal(app.views)) {
    const { paused, past_deadline } = app.views.hosted_tables;
    const detail = `Any hands that students are playing are called off. ${ASK_END.detail}`;
    const end = asks("End class", "e", "end_class", { ...ASK_END, detail });
    const alone = app.views.class.settings.dealing === "alone";
    const takeOver = isPlayedMakeUp(app.views)
      ? []
      : [...finalAfterTables(app), sends("Go back to dealing", "g", TAKE_OVER)];
    if (past_deadline && !paused && !hostedInPlay(app.views).length) return [...debrief, end, ...takeOver];
    // Open tables stop for it, or there would be new slides after every bell.
    const pauseAndDebrief = debrief.map((action) => ({
      ...action,
      run: async () => (alone || (await app.send({ type: "pause" })).ok) && action.run(),
    }));
    return [
      paused
        ? sends("Resume", " ", { type: "resume" })
        : sends(alone ? "Pause everyone" : "Pause all tables", " ", { type: "pause" }),
      ...pauseAndDebrief,
      ...takeOver,
      end,
    ];
  }
  if (hostedInPlay(app.views).length) {
    const type = app.views.hosted_tables.paused ? "resume" : "pause";
    return [sends(type === "pause" ? "Pause all tables" : "Resume", " ", { type }), ...debrief];
  }
  if (lessonBetweenHands(app)) return lessonActions(app);
  if (phase === "lobby" || phase === "results") {
    return [
      sends(hand ? "Next hand" : "Deal", " ", { type: "deal" }),
      sends("Practice hand", "x", { type: "deal", practice: true }),
      ...debrief,
      ...finalAction(app),
      asks("End class", "e", "end_class", ASK_END),
    ];
  }
  const dealt = [
    sends("Add 30 seconds", "t", { type: "add_time", seconds: 30 }, "Added 30 seconds."),
    asks("Ring the bell", "r", "bell", ASK_BELL),
  ];
  return [
    hand?.paused ? sends("Resume", " ", { type: "resume" }) : sends("Pause", " ", { type: "pause" }),
    ...dealt.map((action) => ({ ...action, disabled: phase !== "playing" })),
    asks("Void", "v", "void", ASK_VOID),
  ];
}

/** @param {App} app A final takes standings, and more players than one table holds. */
function mayHaveFinal({ views }) {
  const players = members(views).filter((student) => !student.sitting_out);
  return views.people.finalists.length > 0 && players.length > views.people.largest_table;
}

/**
 * @param {App} app
 * @returns {Action[]}
 */
function finalAfterTables(app) {
  if (!mayHaveFinal(app)) return [];
  const close = async () => {
    if (!(await app.send(TAKE_OVER)).ok) return;
    if (hostedInPlay(app.views).length) app.say("Press Final again after the last bell.", "done");
    else finalAction(app)[0]?.run();
  };
  return [{ label: "Final", key: "z", run: () => confirmFirst(app, ASK_CLOSE_TABLES, close) }];
}

/**
 * @param {App} app
 * @returns {Action[]}
 */
function finalAction(app) {
  if (!mayHaveFinal(app)) return [];
  const hand = app.views.class.hand?.number ?? 0;
  const deal = (/** @type {string} */ final) => () => app.send({ type: "deal", final, hand });
  const words = () => {
    const { finalists, students } = app.views.people;
    if ((app.views.class.hand?.number ?? 0) !== hand || !finalists.length) return "The class has moved on.";
    const names = finalists.map((id) => students[id].name).join(", ");
    return {
      question: `Deal a final of ${app.views.class.rules.name}?`,
      detail: `The leaders are ${names}. They can play at one table, while everyone else watches on their phones and calls the result. Or everyone can play, with those nearest in rank. It counts as one more hand, and the podium then ranks everyone on all of theirs.`,
      yes: "The leaders play",
      instead: { label: "Everyone plays, by rank", run: deal("rank") },
    };
  };
  return [{ label: "Final", key: "z", run: () => confirmFirst(app, words, deal("leaders")) }];
}

/**
 * Why a command that was being confirmed is no longer offered.
 * @param {import("./views.js").ClassView} room
 * @param {string} type
 */
function whatHappened({ phase, hand }, type) {
  if (phase === "ended") return "The class has ended.";
  if (phase === "countdown" || phase === "playing") return "Another hand has begun.";
  if (type === "end_class") return "The class has moved on.";
  if (hand?.void) return "The hand has been called off already.";
  return `The hand has reached its bell.${type === "void" ? " To take it back, strike it under Results in the console." : ""}`;
}
