// A quick question takes the place of the usual panel while it is up.

import { number } from "../common/format.js";
import { beatNow } from "../common/lesson.js";
import { html, nothing } from "../common/lit.js";
import { pollChoices } from "../common/poll.js";
import { quickActions, quickQuestion } from "../common/quick-question.js";
import { writtenAnswers } from "./lessons/answers.js";
import { nowCard } from "./now-card.js";

/** @import { App } from "../common/app.js" */

/** @param {App} app */
export function quickNow(app) {
  const question = quickQuestion(app);
  if (!question) return null;
  const { title, label, answered, choices, result } = question;
  return html`
    ${nowCard(app, [title, `${label} · ${number(answered)} answered`], quickActions(app, question))}
    ${result ? html`<section class="card" aria-label="The result">${pollChoices(question)}</section>` : nothing}
    ${choices.length ? nothing : writtenAnswers(app, question)}`;
}

/** @param {App} app The debrief's page may have been closed with a vote still on the phones. */
export function voteStrip(app) {
  const { current } = app.views.question;
  if (!current?.about || beatNow(app)) return nothing;
  return html`
    <section class="card spread wrapping" aria-label="Vote">
      <p>The phones show the debrief's vote: ${current.title}</p>
      <button @click=${() => app.send({ type: "end_question", step: current.step })}>Take it down</button>
    </section>`;
}
