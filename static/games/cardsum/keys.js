// Keys, for a student with a keyboard. A key presses the button that names it, so it obeys the same guards.

import { hasModifier } from "../../common/gesture.js";
import { html, nothing } from "../../common/lit.js";

/** @type {Record<string, string>} */
const FACES = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  PageUp: "PgUp",
  PageDown: "PgDn",
};

let listening = true;

document.addEventListener("keydown", (event) => {
  if (!listening || hasModifier(event) || document.querySelector(".dialog")) return;
  const button = Array.from(document.querySelectorAll("button")).find(
    (each) => each.getAttribute("aria-keyshortcuts")?.toLowerCase() === event.key.toLowerCase(),
  );
  if (!button) return;
  event.preventDefault();
  button.click();
});

/** @param {string} key As `KeyboardEvent.key` has it. */
export function keyCap(key) {
  return listening ? html`<kbd aria-hidden="true">${FACES[key] ?? key}</kbd>` : nothing;
}

/** Speech input can press single keys by accident. */
export function keySwitch() {
  return html`
    <label class="row muted">
      <input type="checkbox" .checked=${listening} @change=${() => (listening = !listening)}> Trade with the keys shown on the buttons
    </label>`;
}
