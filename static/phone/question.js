// A poll or a question.

import { problemLine, submitting } from "../common/dialog.js";
import { html } from "../common/lit.js";
import { markdown } from "../common/markdown.js";
import { pollChoices } from "../common/poll.js";
import { recall, remember } from "../common/storage.js";
import { richText } from "../common/suits.js";
import { nudgeOn } from "./nudge.js";

/** @import { App } from "../common/app.js" */
/** @import { Question } from "../common/lesson-views.js" */

/** What has been typed and not sent, and for which question. It outlasts a reload. */
const DRAFT = "pit-answer";

/**
 * @param {App} app
 * @param {Question} question
 */
export function questionScreen(app, question) {
  const { step, title, text, label, choices, result, mine } = question;
  const send = (/** @type {string} */ answer) =>
    app.send({ type: "answer_question", step, text: answer }, { pending: "Sending…" });
  nudgeOn("question", title);
  let answering;
  if (result) answering = pollChoices(question, mine);
  else if (choices.length) answering = buttons(question, send);
  else answering = writing(app, question, send);
  return html`
    <div class="page stack question" tabindex="0">
      <div aria-live="polite"><p class="muted">${label}</p><h2 id="question">${richText(title)}</h2></div>
      ${markdown(text)} ${answering}
    </div>
    <div class="footer stack">
      ${problemLine(app)}
      <p class="centred muted" role="status">${app.notice?.kind === "pending" ? app.notice.text : status(app, question)}</p>
    </div>`;
}

/**
 * @param {App} app
 * @param {Question} question
 */
function status(app, question) {
  const { result, mine, choices } = question;
  if (result) return "This poll is closed.";
  if (mine !== null && written(app, question) !== mine) return html`<b>Your changes are not sent yet.</b>`;
  if (mine !== null) return "✓ Your answer is in. You can still change it.";
  return choices.length
    ? "The room sees only the totals."
    : "It may be shown to the room, without your name.";
}

/**
 * @param {Question} question
 * @param {(answer: string) => unknown} send
 */
function buttons({ choices, mine }, send) {
  const button = (/** @type {string} */ choice) => html`
    <button class="big ${choice === mine ? "chosen" : ""}" aria-pressed=${choice === mine} @click=${() => send(choice)}>
      ${richText(choice)}
    </button>`;
  return html`<div class="stack poll-choices" role="group" aria-labelledby="question">${choices.map(button)}</div>`;
}

/**
 * @param {App} app
 * @param {Question} question
 * @param {(answer: string) => Promise<{ok: boolean}>} send
 */
function writing(app, question, send) {
  const { mine, max_length } = question;
  const text = written(app, question);
  const typed = (/** @type {Event} */ { target }) =>
    remember(DRAFT, { to: nameOf(app, question), text: /** @type {HTMLTextAreaElement} */ (target).value });
  const submit = submitting(async () => {
    const answer = written(app, question);
    // The student may have typed on while it was on its way.
    if ((await send(answer)).ok && written(app, question) === answer) remember(DRAFT, null);
  });
  const sent = text === mine;
  return html`
    <form class="stack" @submit=${submit}>
      <textarea
        name="answer" dir="auto" rows="4" maxlength=${max_length} aria-labelledby="question" .value=${text} @input=${typed}
      ></textarea>
      <p class="muted figure">${text.length} of ${max_length}</p>
      <button class="big ${sent ? "chosen" : "primary"}">${sent ? "✓ Sent" : mine === null ? "Send" : "Send again"}</button>
    </form>`;
}

/**
 * The draft, or else the answer that the server has.
 * @param {App} app
 * @param {Question} question
 * @returns {string}
 */
function written(app, question) {
  const draft = recall(DRAFT);
  return draft?.to === nameOf(app, question) ? draft.text : (question.mine ?? "");
}

/**
 * @param {App} app
 * @param {Question} question
 */
function nameOf(app, { step, title }) {
  return `${app.views.class.code} ${step} ${title}`;
}
