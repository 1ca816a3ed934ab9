// A lesson's poll or question.

import { problemLine, submitting } from "../common/dialog.js";
import { html } from "../common/lit.js";
import { markdown } from "../common/markdown.js";
import { pollChoices } from "../common/poll.js";
import { richText } from "../common/suits.js";
import { nudgeOn } from "./nudge.js";

/** @import { App } from "../common/app.js" */
/** @import { Question } from "../common/lesson-views.js" */

/** What is being typed, and for which question. */
let draft = { title: "", text: "" };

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
      <p class="centred muted" role="status">${app.notice?.kind === "pending" ? app.notice.text : status(question)}</p>
    </div>`;
}

/** @param {Question} question */
function status({ result, mine, choices }) {
  if (result) return "This poll is closed.";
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
 * @param {(answer: string) => unknown} send
 */
function writing(app, { title, mine, max_length }, send) {
  if (draft.title !== title) draft = { title, text: mine ?? "" };
  const typed = (/** @type {Event} */ event) => {
    draft.text = /** @type {HTMLTextAreaElement} */ (event.target).value;
    app.draw();
  };
  return html`
    <form class="stack" @submit=${submitting(({ answer }) => send(answer))}>
      <textarea
        name="answer" dir="auto" rows="4" maxlength=${max_length} aria-labelledby="question" .value=${draft.text} @input=${typed}
      ></textarea>
      <p class="muted figure">${draft.text.length} of ${max_length}</p>
      <button class="big primary">${mine === null ? "Send" : "Send again"}</button>
    </form>`;
}
