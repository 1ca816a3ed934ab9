// Where the class stands, and the one obvious thing to do next.

import { actionsNow } from "../common/actions.js";
import { clock, counted, number } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import {
  handTitle,
  hostedInPlay,
  isInHand,
  limitsNow,
  members,
  studentsDeal,
  tablesOf,
  timeLeft,
} from "../common/room.js";
import { afterMakeUp, copyingTheLink } from "./dealing.js";
import { nowCard } from "./now-card.js";
import { unusedRules } from "./rules/editor.js";

/** @import { App } from "../common/app.js" */

/** @param {App} app */
export function nowPanel(app) {
  const left = html`<p class="clock">${isInHand(app.views) ? clock(timeLeft(app)) : nothing}</p>`;
  const actions = [...unusedRules(app), ...copyingTheLink(app), ...actionsNow(app), ...afterMakeUp(app)];
  return nowCard(app, [...situation(app), left], actions);
}

/**
 * @param {App} app
 * @returns {[string, unknown]}
 */
function situation(app) {
  const { people, class: room } = app.views;
  const { phase, hand } = room;
  if (phase === "ended")
    return ["The class has ended", html`Its downloads are under <a href="#results">Results</a>.`];
  if (studentsDeal(app.views) || hostedInPlay(app.views).length) return hostedSituation(app);
  if (hand?.paused) return [`${handTitle(hand)} is paused`, hand.paused.message];
  if (hand && phase === "countdown")
    return [`Dealing ${handTitle(hand).toLowerCase()}`, "Phones are waking up."];
  if (hand && phase === "playing") {
    const tables = tablesOf(app.views);
    const playing = tables.filter((table) => table.state === "playing").length;
    const count = `${playing === tables.length ? "" : `${playing} of `}${counted(tables.length, "table")}`;
    const next = room.after_bell ? ` · next: ${namesOf(room.after_bell)}` : "";
    return [`${handTitle(hand)} is being played`, `${namesOf(hand)} · ${count} trading${next}`];
  }
  const students = members(app.views).filter((student) => !student.sitting_out);
  const ready = students.filter((student) => student.ready).length;
  const [usual, longest] = [people.usual_seconds, people.longest_seconds].map((seconds) =>
    clock(seconds * 1000),
  );
  const length = usual === longest ? `${usual} a hand` : `usually ${usual} a hand, ${longest} at most`;
  const readiness = students.length
    ? `${number(ready)} of ${number(students.length)} ready`
    : "Waiting for students";
  const ending = hand?.struck ? "was struck" : hand?.void ? "was voided" : "is over";
  const last = hand ? `${handTitle(hand)} ${ending} · ` : "";
  return [`${last}${readiness}`, html`Next: <a href="#rules">${namesOf(room)}</a> · ${length}`];
}

/**
 * @param {App} app
 * @returns {[string, unknown]}
 */
function hostedSituation(app) {
  const { hosted_tables, class: room } = app.views;
  const { dealing, hands_each } = room.settings;
  const playing = hostedInPlay(app.views).length;
  const { paused, tables } = hosted_tables;
  if (paused?.reason === "instructor") return ["Every table is paused", paused.message];
  if (paused)
    return [
      "Some hands are paused",
      `${paused.message} Whoever dealt can carry on, or you can resume them all.`,
    ];
  if (dealing === "instructor")
    return [
      `${counted(playing, "table")} still playing`,
      "You can deal a hand or a final after the last bell, or close them under Class.",
    ];
  const people = members(app.views).filter((student) => !student.bot);
  const done = people.filter((student) => student.hands_played >= (hands_each ?? 1)).length;
  /** @type {(some: number, all: number, state: string, none: string) => string} */
  const share = (some, all, state, none) => (all ? `${number(some)} of ${number(all)} ${state}` : none);
  const progress =
    dealing === "alone"
      ? `On your own · ${share(done, people.length, hands_each ? "finished" : "have played", "waiting for students")}`
      : `Open tables · ${share(playing, tables.length, "playing", "none is open")}`;
  const facts = [`${counted(room.finished_hands.length, "hand")} played`, ...limitsNow(app.views)].join(
    " · ",
  );
  return [progress, html`<a href="#rules">${room.rules.name}</a> · ${facts}`];
}

/** @param {Pick<import("../common/views.js").ClassView, "rules" | "split">} variants */
function namesOf({ rules, split }) {
  return split ? `${rules.name} against ${split.name}` : rules.name;
}
