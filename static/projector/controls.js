// Running the class from the projector. The controls show only while the mouse moves, or one has the focus.

import { actionsNow } from "../common/actions.js";
import { html } from "../common/lit.js";
import { soundIsOn, toggleSound } from "./sounds.js";
import { stage } from "./stage.js";

/** @import { Action } from "../common/actions.js" */
/** @import { App } from "../common/app.js" */

const SHOWN_MS = 3000;
/** @type {Record<string, number>} A presentation clicker sends the page keys. */
const STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

let shown = true;
let hiding = 0;

/** @param {App} app */
export function listenForKeys(app) {
  stage.onChange = () => app.draw();
  const showAWhile = () => {
    clearTimeout(hiding);
    shown = true;
    app.draw();
    hiding = setTimeout(() => {
      shown = false;
      app.draw();
    }, SHOWN_MS);
  };
  showAWhile();
  addEventListener("pointermove", showAWhile);
  addEventListener("keydown", (event) => {
    if (app.dialog || !app.views.people || event.ctrlKey || event.metaKey || event.altKey || event.repeat)
      return;
    if (event.key === " " && event.target instanceof HTMLButtonElement) return;
    const action = available(app).find(({ key }) => key === event.key.toLowerCase());
    if (event.key in STEPS) stage.move(STEPS[event.key]);
    else if (action && !action.disabled) action.run();
    else return showAWhile();
    event.preventDefault();
    app.draw();
  });
}

/** @param {App} app */
export function controls(app) {
  const button = (/** @type {Action} */ { label, key, run, disabled }) => {
    const press = () => {
      run();
      app.draw();
    };
    // A click must not take the focus, or the space bar would press this button again.
    return html`
      <button ?disabled=${disabled} @mousedown=${(/** @type {Event} */ event) => event.preventDefault()} @click=${press}>
        ${label} <kbd>${key === " " ? "Space" : key.toUpperCase()}</kbd>
      </button>`;
  };
  return html`<nav class="controls row ${shown ? "shown" : ""}" aria-label="Controls">${available(app).map(button)}</nav>`;
}

/**
 * @param {App} app
 * @returns {Action[]}
 */
function available(app) {
  const root = document.documentElement;
  const darkStyles = /** @type {HTMLLinkElement} */ (document.getElementById("dark"));
  const dark = darkStyles.media === "all";
  const toConsole = { label: "Console", key: "c", run: () => location.assign("/console") };
  const pin = {
    label: stage.pinned ? "Unpin" : "Pin table",
    key: "p",
    run: () => stage.spotlight(stage.turn, !stage.pinned),
  };
  return [
    ...(app.views.join.may_control ? [...actionsNow(app), toConsole] : []),
    ...(stage.scene === "floor" ? [pin] : []),
    { label: soundIsOn() ? "Mute" : "Sound", key: "s", run: toggleSound },
    {
      label: dark ? "Light" : "Dark",
      key: "l",
      run: () => darkStyles.setAttribute("media", dark ? "not all" : "all"),
    },
    {
      label: "Full screen",
      key: "f",
      run: () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.()),
    },
  ];
}
