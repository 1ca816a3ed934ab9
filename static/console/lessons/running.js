// The running lesson: what the room sees, the notes, and the way through the plan.

import { confirmFirst } from "../../common/dialog.js";
import { counted } from "../../common/format.js";
import { beatNow, whileAt } from "../../common/lesson.js";
import { html, nothing } from "../../common/lit.js";
import { markdown } from "../../common/markdown.js";
import { pollChoices } from "../../common/poll.js";
import { isInHand } from "../../common/room.js";
import { phoneConsoleButton } from "../sign-ins.js";
import { MAY_BE_SEEN } from "../window.js";
import { writtenAnswers } from "./answers.js";
import { addressOf } from "./server.js";

/** @import { App } from "../../common/app.js" */

const ASK_STOP = {
  question: "Stop the lesson here?",
  detail: "Its hands and answers are kept, the class stays open, and you can resume the lesson later.",
  yes: "Stop the lesson",
};

/** @param {App} app */
export function runningLesson(app) {
  const { lesson, notes } = app.views;
  return html`
    <div class="columns">
      <div class="stack">
        ${lesson.asks && !lesson.choices.length && !app.views.question.current ? writtenAnswers(app, lesson) : nothing}
        <details class="card notes" ?open=${!MAY_BE_SEEN}>
          <summary>Your notes <span class="muted">· they hold the answers${MAY_BE_SEEN ? ", so open them only if the class cannot see this screen" : ""}</span></summary>
          ${notes.notes ? markdown(notes.notes) : html`<p class="muted">This step has none.</p>`}
        </details>
        ${onTheProjector(app)}
      </div>
      ${outline(app)}
    </div>`;
}

/** @param {App} app */
function onTheProjector(app) {
  const { lesson } = app.views;
  const beat = beatNow(app);
  if (lesson.showing_hand || !(lesson.text || lesson.choices.length || beat)) return nothing;
  return html`
    <section class="card stack">
      <h2>On the projector</h2>
      ${markdown(lesson.text)} ${lesson.choices.length ? pollChoices(lesson) : nothing}
      ${beat ? slideWords(beat) : nothing}
    </section>`;
}

/** @param {import("../../debrief/beats.js").Beat} beat This screen may be mirrored, so it gives no answer away. */
function slideWords({ slide, stage }) {
  if (stage === "ask" || stage === "votes") return html`<p><b>${slide.ask}</b></p>`;
  return html`<p><b>${slide.call?.answer ?? slide.title}</b></p><p>Ask the room: ${slide.question}</p>`;
}

/** @param {App} app */
function outline(app) {
  const { lesson, notes } = app.views;
  const end = new Date(notes.ends_at * 1000).toLocaleTimeString(undefined, { timeStyle: "short" });
  const steps = notes.outline.map(
    ({ title, minutes, visited }, step) => html`
      <li>
        <button aria-current=${step === lesson.step ? "step" : "false"} ?disabled=${isInHand(app.views)} @click=${() => app.send({ type: "go_to_step", step })}>
          <span class="muted figure">${visited && step !== lesson.step ? "✓" : step + 1}</span>
          <span>${title}</span>
          <span class="muted figure" aria-label=${counted(minutes, "minute")}>${minutes} min</span>
        </button>
      </li>`,
  );
  return html`
    <section class="card stack" aria-label="The plan">
      <h2>${lesson.lesson}</h2>
      <p class="muted">At this pace you end at ${end}.</p>
      <ol class="plain-list outline">${steps}</ol>
      <div class="row">
        <a class="button" href=${addressOf("guide")} target="_blank">Guide</a>
        <a class="button" href=${addressOf("handout")} target="_blank">Handout</a>
        ${phoneConsoleButton(app)}
        ${notes.late_minutes ? html`<button @click=${() => app.send({ type: "call_on_time" })}>Call this on time</button>` : nothing}
        <button @click=${() => confirmFirst(app, whileAt(app, lesson.step, ASK_STOP), () => app.send({ type: "end_lesson" }))}>Stop the lesson</button>
      </div>
    </section>`;
}
