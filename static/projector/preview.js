// The projector in the lesson editor's frame. It has no socket: the editor posts it the views of one step.

import { html, render } from "../common/lit.js";
import { applyTheme } from "../common/theme.js";
import { slidesNotice } from "../debrief/slide.js";
import { plannedScreen } from "./lesson.js";

/** @import { App } from "../common/app.js" */

applyTheme();
addEventListener("message", ({ origin, data: views }) => {
  if (origin !== location.origin || !views?.lesson) return;
  const screen =
    views.lesson.kind === "debrief"
      ? slidesNotice("Slides are made here from the class's own hands")
      : plannedScreen(/** @type {App} */ ({ views }), views.lesson);
  render(
    html`<main class="screen">${screen}</main>`,
    /** @type {HTMLElement} */ (document.getElementById("app")),
  );
});
