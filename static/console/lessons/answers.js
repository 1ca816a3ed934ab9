// Students' written answers. They are fetched only when asked for, since this screen may be mirrored.

import { confirmFirst } from "../../common/dialog.js";
import { counted } from "../../common/format.js";
import { html, nothing, repeat } from "../../common/lit.js";
import { ON_THE_PROJECTOR } from "../../common/projector-window.js";
import { fetchAnswers } from "./server.js";

/** @import { App } from "../../common/app.js" */

const ASK_READ = {
  question: "Show every answer on this screen?",
  detail:
    "The class may be looking at it, and nobody has read the answers yet. On your phone you can read them alone.",
  yes: "Show them here",
  careful: true,
};

/** @type {{question: string, answers: string[], count: number} | null} */
let read = null;

/** @param {App} app Which question the answers are to. */
function questionNow({ views }) {
  const { step, title } = views.question.current ?? views.lesson;
  return JSON.stringify([views.class.code, step, title]);
}

/**
 * @param {App} app
 * @param {import("../../common/lesson-views.js").Asked} asked
 */
export function writtenAnswers(app, asked) {
  const question = questionNow(app);
  const askFirst = () => (questionNow(app) === question ? ASK_READ : "The class has moved on.");
  if (read?.question !== question) read = null;
  const load = () =>
    app.attempt(async () => {
      const { step, answers } = await fetchAnswers();
      if (step === asked.step)
        read = { question, answers, count: (app.views.question.current ?? app.views.lesson).answered };
    });
  const row = (/** @type {string} */ text) => {
    const up = asked.picked.includes(text);
    return html`
      <li class="spread">
        <span>${text}</span>
        <button class=${up ? "primary" : ""} @click=${() => app.send({ type: "pick_answer", step: asked.step, text, shown: !up })}>
          ${up ? "Take down" : "Project"}
        </button>
      </li>`;
  };
  // An answer stays on the projector, and so on this list, after its author has changed it.
  const listed = [...new Set([...(read?.answers ?? []), ...asked.picked])];
  const fresh = asked.answered - (read?.count ?? 0);
  return html`
    <section class="card stack" aria-label="Answers">
      <div class="spread wrapping">
        <h2>${counted(asked.answered, "answer")}</h2>
        <div class="row">
          <button @click=${read || !ON_THE_PROJECTOR ? load : () => confirmFirst(app, askFirst, load)}>${read ? `Refresh${fresh > 0 ? ` (${fresh} new)` : ""}` : "Read the answers"}</button>
          ${read ? html`<button @click=${() => (read = null)}>Hide</button>` : nothing}
        </div>
      </div>
      ${read ? nothing : html`<p class="muted">They come without names. If this screen is mirrored, read them on your phone.</p>`}
      ${listed.length ? html`<ul class="plain-list answers">${repeat(listed, (text) => text, row)}</ul>` : nothing}
    </section>`;
}
