// Solo practice: prompts that teach by doing, and the ways out.

import { problemLine } from "../common/dialog.js";
import { html, nothing } from "../common/lit.js";
import { richText } from "../common/suits.js";
import { GAMES } from "../games/phone.js";

/** @import { App } from "../common/app.js" */
/** @import { Play } from "./game.js" */

/**
 * @typedef {object} Lesson
 * @property {string} prompt It may hold `**bold**`.
 * @property {boolean} done Once it has been true, the lesson stays learnt for the hand.
 * @property {boolean} [now] False while the table gives no chance to try it.
 */

/** @typedef {(play: Play) => {lessons: Lesson[], otherwise: string}} Coach Each game's is in its coach.js. */

let learnt = { hand: 0, lessons: new Set() };

/** @param {App} app Between hands, and during one for somebody who has no seat in it. */
export function mayPractise(app) {
  const { me, class: room } = app.views;
  const idle =
    room.phase === "playing" ? !me.seat && !me.bot_has_seat : ["lobby", "results"].includes(room.phase);
  return room.settings.solo_practice && !room.hosted && idle;
}

/** @param {App} app */
export function practiceButton(app) {
  if (!mayPractise(app)) return nothing;
  return html`<button @click=${() => app.send({ type: "start_practice" })}>Practise against bots</button>`;
}

/** @param {App} app Over a table that a latecomer watches, or somebody who sits the hand out. */
export function unseatedStrip(app) {
  const practise = html`<button class="quiet" @click=${() => app.send({ type: "start_practice" })}>Practise</button>`;
  return html`
    <aside class="coach" aria-label="Watching">
      <p>You are watching, and play from the next deal.</p>${mayPractise(app) ? practise : nothing}
    </aside>`;
}

/** @param {Play} play */
export function coaching(play) {
  if (!play.app.views.class.solo || !play.seat) return nothing;
  return html`<aside class="coach" aria-label="Coach">${coach(play)}</aside>`;
}

/** @param {Play} play */
function coach(play) {
  const { app, table } = play;
  const { lessons, otherwise } = GAMES[table.game].teach(play);
  if (learnt.hand !== table.hand) learnt = { hand: table.hand, lessons: new Set() };
  for (const [index, lesson] of lessons.entries()) if (lesson.done) learnt.lessons.add(index);
  const next = lessons.find((lesson, index) => !learnt.lessons.has(index) && lesson.now !== false);
  return html`
    <span class="tag" role="img" aria-label="${learnt.lessons.size} of ${lessons.length} done">
      ${learnt.lessons.size}/${lessons.length}
    </span>
    <p role="status">${richText(next?.prompt ?? otherwise)}</p>
    <button class="quiet" aria-label="Stop practising" @click=${() => app.send({ type: "stop_practice" })}>Stop</button>`;
}

/** @param {App} app */
export function afterPractice(app) {
  return html`
    ${problemLine(app)}
    <button @click=${() => app.send({ type: "start_practice" })}>Practise again</button>
    <button class="big primary" @click=${() => app.send({ type: "stop_practice" })}>Back to the class</button>`;
}
