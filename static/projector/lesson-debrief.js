// A debrief step: the debrief's own page in a frame, turned by the lesson so that every screen keeps in step.

import { html } from "../common/lit.js";
import { applyTheme } from "../common/theme.js";

/** The keys that the slides keep for themselves: the replay, and the table behind a chart. */
const KEYS_OF_THE_SLIDES = ["r", "t", "Tab", "Enter"];

/**
 * @param {string} code
 * @param {import("../common/lesson-views.js").LessonView} lesson
 */
export function debriefFrame(code, { topics, game, slide, title }) {
  const address = `/debrief/${code}?${new URLSearchParams({ topics: topics.join(), game })}#${slide + 1}`;
  return html`<iframe class="lesson-frame" title=${title} src=${address} @load=${takeOver}></iframe>`;
}

/** @param {Event} load The slides take the focus, so their keys and the mouse are passed up to this page. */
function takeOver(load) {
  const inside = /** @type {HTMLIFrameElement} */ (load.target).contentWindow;
  if (!inside?.location.pathname.startsWith("/debrief/")) return;
  applyTheme();
  for (const button of inside.document.querySelectorAll("nav button:not([data-action=table])"))
    button.remove();
  const passUp = (/** @type {KeyboardEvent} */ event) => {
    if (KEYS_OF_THE_SLIDES.includes(event.key)) return;
    event.stopImmediatePropagation();
    if (!dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  };
  inside.addEventListener("keydown", passUp, { capture: true });
  inside.addEventListener("pointermove", () => dispatchEvent(new Event("pointermove")));
}
