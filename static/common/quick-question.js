// A poll or question that is put to the room outside any plan, from the console or the projector.

import { formDialog } from "./dialog.js";
import { html, nothing } from "./lit.js";
import { hostedInPlay, isInHand } from "./room.js";

/** @import { Action } from "./actions.js" */
/** @import { App } from "./app.js" */

const READY_MADE = [
  ["Yes", "No"],
  ["Agree", "Not sure", "Disagree"],
  ["A", "B", "C", "D"],
];

/** @param {App} app The one that is up. A slide's vote is shown by its slide. */
export function quickQuestion(app) {
  const { current } = app.views.question;
  return current && !current.about ? current : null;
}

/**
 * @param {App} app
 * @param {import("./lesson-views.js").Asked} question
 * @returns {Action[]}
 */
export function quickActions(app, { step, choices, result }) {
  /** @type {(label: string, key: string, closed: boolean) => Action} */
  const sets = (label, key, closed) => ({
    label,
    key,
    run: () => app.send({ type: "set_poll", step, closed }),
  });
  const done = { label: "Done", key: " ", run: () => app.send({ type: "end_question", step }) };
  if (!choices.length) return [done];
  if (result) return [done, sets("Open it again", "b", false)];
  return [sets("Show the result", " ", true), { ...done, label: "Take it down", key: "k" }];
}

/** @type {(app: App) => Action[]} */
export function askAction(app) {
  return app.views.class.phase === "ended"
    ? []
    : [{ label: "Ask the room", key: "q", run: () => app.show(askDialog) }];
}

/** @param {App} app */
function askDialog(app) {
  const ask = (/** @type {Record<string, string>} */ { title, choices }) =>
    app.submit({ type: "ask_room", title, choices: choices.split("\n").filter((line) => line.trim()) });
  const readyMade = (/** @type {string[]} */ choices) => {
    const fill = (/** @type {Event} */ { target }) => {
      /** @type {HTMLFormElement} */ (/** @type {HTMLButtonElement} */ (target).form).choices.value =
        choices.join("\n");
    };
    return html`<button type="button" @click=${fill}>${choices.join(" / ")}</button>`;
  };
  const playing = isInHand(app.views) || hostedInPlay(app.views).length;
  const fields = html`
    <label class="field">Question <input name="title" dir="auto" autocomplete="off" required data-focus></label>
    <label class="field">
      <span>Choices, one to a line <span class="muted">· with none, students write their answers</span></span>
      <textarea name="choices" dir="auto" rows="4"></textarea>
    </label>
    <div class="row">${READY_MADE.map(readyMade)}</div>
    ${playing ? html`<p class="muted">Trading is paused until you resume it.</p>` : nothing}`;
  return formDialog(app, { title: "Ask the room", fields, submit: "Ask" }, ask);
}
