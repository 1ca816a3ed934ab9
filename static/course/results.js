// A student's page in a course.

import { html, nothing, render } from "../common/lit.js";
import { body, followResults, heading, isComplete, saveResults } from "./own-results.js";

/** @import { OwnResults } from "./own-results.js" */

// A browser that the course does not know gets only the form for a code.
const root = document.getElementById("app");
if (root) {
  render(html`<p role="status">Looking for your results…</p>`, root);
  followResults(String(document.documentElement.dataset.code), (results) =>
    render(page(results), root),
  ).catch((error) => render(html`<p class="problem" role="alert">${error.message}</p>`, root));
}

/** @param {OwnResults} results */
function page(results) {
  return html`
    ${heading(results)}
    <button class="primary" @click=${() => saveResults(results)}>Save a copy</button>
    ${isComplete(results) ? nothing : html`<p class="muted" role="status">Some recaps are still being worked out.</p>`}
    ${body(results, true)}`;
}
