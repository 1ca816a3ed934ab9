// Before a student is in the class, and after they are out of it.

import { dialog, problemLine, submitting } from "../common/dialog.js";
import { dollars } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { identityField } from "./identity.js";
import { recapButton } from "./recap.js";
import { summaryOf } from "./summary.js";

/** @import { App } from "../common/app.js" */
/** @import { SummaryView } from "../common/views.js" */

/** @type {Partial<Record<SummaryView["status"], string>>} */
const WHY_OUT = {
  left: "You have left this class.",
  removed: "The instructor has taken you out of this class. You may join again.",
  banned: "The instructor has removed you from this class. If that is a mistake, they can let you back in.",
  moved:
    "A rejoin code has moved your seat and bank to another phone. If you did not do that, tell your instructor.",
};
/** @type {Record<string, string>} What to do about a refusal. Unlike the refusal, it stays on the screen. */
const ADVICE = {
  name_taken:
    "Is it you, from another phone or browser? Then do not join twice: your seat and bank are waiting for you.",
  class_full: "There is no room for anyone new. Tell your instructor, and follow along with a neighbour.",
};

let refusal = "";
/** @type {{name: string, is_typed: boolean, identified: boolean} | null} What a course knows of this browser. */
let known = JSON.parse(document.documentElement.dataset.known ?? "null");
let isSomeoneElse = false;

/** For a browser that has joined. It can be new here again only by being erased, and then nothing is known. */
export function forgetGreeting() {
  known = null;
}

/** @param {App} app */
export function joinScreen(app) {
  const { status, bank_cents } = /** @type {SummaryView} */ (summaryOf(app));
  const room = app.views.class;
  const hasBank = status === "left" || status === "removed";
  const kept = hasBank ? ` Your bank of ${dollars(bank_cents)} is kept.` : "";
  const hasSeatElsewhere = status === "moved" || (status === "new" && refusal === "name_taken");
  const usualWays = html`
    ${status === "moved" ? rejoinButton(app, { urged: true }) : nothing}
    ${joinForm(app, hasSeatElsewhere)}
    ${refusal in ADVICE && !hasBank ? html`<p role="status">${ADVICE[refusal]}</p>` : nothing}
    ${status === "moved" ? nothing : rejoinButton(app, { urged: hasSeatElsewhere })}`;
  const ways = status === "new" && app.views.address?.has_changed ? waysAtNewAddress(app) : usualWays;
  return welcomePage(
    app,
    room.settings.title || `Class ${room.code}`,
    `${room.rules.title}: ${room.rules.tagline}`,
    html`
      ${status in WHY_OUT ? html`<p role="status">${WHY_OUT[status]}${kept}</p>` : nothing}
      ${status === "banned" ? nothing : ways} ${hasBank || status === "banned" ? recapButton(app) : nothing}`,
  );
}

/** @param {App} app Most who come just after Pit's address has changed have a seat already. */
function waysAtNewAddress(app) {
  return html`
    ${rejoinForm(app, "Were you playing? Type the code from your old page", "Get my seat back")}
    <p class="muted">The old page is in your browser's tabs. If it has gone, your instructor can give you a code.</p>
    <details><summary>I am new here</summary>${joinForm(app, true)}</details>`;
}

/**
 * The frame of every screen that is outside the class.
 * @param {App} app
 * @param {string} caption
 * @param {string} heading
 * @param {unknown} content
 */
export function welcomePage(app, caption, heading, content) {
  return html`
    <main class="welcome" tabindex="-1" ?inert=${app.dialog}>
      <div class="banner felt"><p>${caption}</p><h1>${heading}</h1></div>
      <div class="stack">${content}</div>
    </main>`;
}

/** @param {App} app In a course one code lasts all term, and brings back more than a seat. */
function codeName(app) {
  return summaryOf(app)?.course ? "private code" : "rejoin code";
}

/** @param {App} app */
export function rejoinButton(app, { urged = false } = {}) {
  // A course's code also serves somebody who has yet to join today's class.
  const offer = summaryOf(app)?.course ? "I have a private code" : "Already joined? Get your seat back";
  return html`
    <button class=${urged ? "primary big" : "quiet"} @click=${() => app.show(rejoinDialog)}>
      ${urged ? "Get my seat back" : offer}
    </button>`;
}

/**
 * @param {App} app
 * @param {boolean} asSomeoneNew Whether they seem to have a seat already, which joining would not bring back.
 */
function joinForm(app, asSomeoneNew) {
  const { settings, max_name_length } = app.views.class;
  const returning = app.views.me.status === "new" && !asSomeoneNew ? known : null;
  const needsName = settings.names === "typed" && !returning?.is_typed;
  const disown = () => {
    [known, isSomeoneElse] = [null, true];
  };
  const greeting = html`
    <p class="centred">
      Welcome back${needsName ? nothing : html`, <b><bdi>${returning?.name}</bdi></b>`}.
      <button type="button" class="quiet" @click=${disown}>Not you?</button>
    </p>`;
  const name = html`
    <label for="name">Your name, as the class will see it</label>
    <input id="name" name="name" value=${summaryOf(app)?.name ?? ""} dir="auto" required maxlength=${max_name_length} autocomplete="nickname">`;
  const alias = html`<p class="muted">You get a made-up name and play money. There is nothing to sign up for.</p>`;
  const locked = html`
    <p class="problem" role="alert">Joining is locked. Ask your instructor to let you in. A rejoin code still works.</p>`;
  const join = submitting(async (fields) => {
    // A name that was taken today is no reason to be forgotten by the course.
    const anew = isSomeoneElse || summaryOf(app)?.status === "moved";
    refusal = (await app.send({ type: "join", ...fields, anew })).code ?? "";
  });
  return html`
    <form class="stack" @submit=${join}>
      ${returning ? greeting : nothing}
      ${needsName ? name : app.views.me.status === "new" && !returning ? alias : nothing}
      ${returning?.identified ? nothing : identityField(app)}
      ${settings.locked ? locked : app.dialog ? nothing : problemLine(app)}
      <button class=${asSomeoneNew ? "" : "primary big"} ?disabled=${settings.locked}>
        ${asSomeoneNew ? "Join as someone new" : "Join"}
      </button>
    </form>`;
}

/** @param {App} app */
export function rejoinDialog(app) {
  return dialog(
    app,
    "Get your seat back",
    html`
      ${rejoinForm(app, `The ${codeName(app)} from your other phone, or one from your instructor`, "Rejoin")}
      <p class="muted">
        ${summaryOf(app)?.course ? "It is in the results that you saved." : nothing}
        On your other phone, tap your name at the top. Or your instructor clicks your name on the console, then
        “Get a code for a new phone”.
      </p>`,
  );
}

/**
 * @param {App} app
 * @param {string} label
 * @param {string} button
 */
function rejoinForm(app, label, button) {
  const rejoin = submitting(({ code }) => app.submit({ type: "rejoin", code }));
  return html`
    <form class="stack" @submit=${rejoin}>
      <label for="code">${label}</label>
      <input id="code" name="code" class="code-input" data-focus required maxlength="20"
        autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false">
      ${problemLine(app)}
      <button class="primary big">${button}</button>
    </form>`;
}
