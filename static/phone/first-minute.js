// The first minute: a game taught in three taps, and then the offer of a practice hand.

import { problemLine } from "../common/dialog.js";
import { html, nothing } from "../common/lit.js";
import { ruleLines } from "../common/rules.js";
import { recall, remember } from "../common/storage.js";
import { richText } from "../common/suits.js";
import { GAMES } from "../games/phone.js";
import { page } from "./page.js";
import { mayPractise } from "./practice.js";

/** @import { App } from "../common/app.js" */

/**
 * @typedef {object} Choice
 * @property {unknown} face
 * @property {string} reply It may hold `**bold**` and suits, as may a step's `text`.
 * @property {boolean} [right]
 * @property {string} [look] The class of the button that it stands for.
 */

/**
 * @typedef {object} Step One thing to try. Each game's are in its first-minute.js.
 * @property {string} title
 * @property {string} text
 * @property {(done: boolean) => unknown} picture
 * @property {Choice[]} choices
 */

/** The games that this tab has been taught, has skipped or has played. */
const KNOWN = "pit-known-games";
/** How far it has got, so that a reload loses nothing. */
const PLACE = "pit-first-minute";

/** @param {App} app */
function placeOf(app) {
  const { game } = app.views.class.rules;
  /** @type {{game: string, step: number, chosen: number | null} | null} */
  const place = recall(PLACE);
  return place?.game === game ? place : null;
}

/** @param {string} game */
export function noteKnown(game) {
  if (!knows(game)) remember(KNOWN, [...(recall(KNOWN) ?? []), game]);
  if (recall(PLACE)) remember(PLACE, null);
}

/** @param {string} game */
function knows(game) {
  return Boolean(recall(KNOWN)?.includes(game));
}

/** @param {App} app For somebody who is new to the class and to its game, and for anybody who has asked. */
export function wantsFirstMinute(app) {
  const { me, class: room } = app.views;
  return placeOf(app) !== null || !(knows(room.rules.game) || me.rank || me.seat);
}

/** @param {App} app */
export function firstMinuteButton(app) {
  const { game, title } = app.views.class.rules;
  const begin = () => remember(PLACE, { game, step: 0, chosen: null });
  return html`<button class=${knows(game) ? "" : "chosen"} @click=${begin}>${title} in three taps</button>`;
}

/** @param {App} app The name of its present screen, which changes with each step. */
export function firstMinuteName(app) {
  return `How to play ${(placeOf(app)?.step ?? 0) + 1}`;
}

/** @param {App} app */
export function firstMinuteScreen(app) {
  const { rules } = app.views.class;
  const steps = GAMES[rules.game].firstMinute(rules);
  const { step, chosen } = placeOf(app) ?? { step: 0, chosen: null };
  /** @type {(step: number, chosen: number | null) => () => void} */
  const goTo = (step, chosen) => () => remember(PLACE, { game: rules.game, step, chosen });
  const leave = () => noteKnown(rules.game);
  if (step === steps.length) return offer(app, leave);

  const { title, text, picture, choices } = steps[step];
  const choice = chosen === null ? undefined : choices[chosen];
  const done = Boolean(choice?.right);
  const button = (/** @type {Choice} */ { face, look = "" }, /** @type {number} */ index) => html`
    <button class="${look} ${index === chosen ? "picked" : ""}" aria-pressed=${index === chosen}
      ?disabled=${done && index !== chosen} @click=${goTo(step, index)}>${face}</button>`;
  return html`
      <div class="page first-minute" tabindex="0">
        <p class="spread">
          <span class="muted">How to play · ${step + 1} of ${steps.length}</span>
          <button class="quiet" @click=${leave}>Skip</button>
        </p>
        <h2 id="step">${title}</h2>
        <p>${richText(text)}</p>
        <div class="picture felt">${picture(done)}</div>
        <div class="choices" role="group" aria-labelledby="step">${choices.map(button)}</div>
        <p class="reply ${choice ? (done ? "right" : "again") : ""}" role="status"><span>${choice ? richText(choice.reply) : nothing}</span></p>
      </div>
      <div class="footer stack">
        <button class="big primary" ?disabled=${!done} @click=${goTo(step + 1, null)}>Next</button>
      </div>`;
}

/**
 * @param {App} app
 * @param {() => void} leave
 */
function offer(app, leave) {
  const { rules, phase, settings } = app.views.class;
  const practise = async () => (await app.send({ type: "start_practice" })).ok && leave();
  const onward =
    phase === "playing"
      ? "Watch this hand"
      : settings.dealing === "instructor"
        ? "Wait for the deal"
        : "Go on";
  return page(
    html`
      <h2 class="headline">That is the game</h2>
      <section class="card stack" aria-label="The game">${ruleLines([...rules.summary, ...rules.twists])}</section>
      ${mayPractise(app) ? html`<p>Now try it against bots, with a coach. No money moves.</p>` : nothing}`,
    mayPractise(app)
      ? html`
        ${problemLine(app)}
        <button @click=${leave}>${onward}</button>
        <button class="big primary" @click=${practise}>Play a practice hand</button>`
      : html`<button class="big primary" @click=${leave}>${onward}</button>`,
  );
}
