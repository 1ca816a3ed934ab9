// The replay's controls: the action in words, the buttons, the slider and the keys.

import "../common/gesture.js";
import { elapsed, playerName } from "../common/format.js";
import { html } from "../common/lit.js";
import { richText } from "../common/suits.js";

/** @import { Player } from "../common/views.js" */
/** @import { Playhead } from "./playhead.js" */

/** @type {Record<string, (head: Playhead) => void>} A presentation clicker sends the page keys. */
export const KEYS = {
  ArrowRight: (head) => head.goTo(head.index + 1),
  PageDown: (head) => head.goTo(head.index + 1),
  ArrowLeft: (head) => head.goTo(head.index - 1),
  PageUp: (head) => head.goTo(head.index - 1),
  ArrowDown: (head) => head.toTrade(1),
  ArrowUp: (head) => head.toTrade(-1),
  Home: (head) => head.goTo(0),
  End: (head) => head.goTo(head.steps.length),
  " ": (head) => head.toggle(),
};

/** Each fills a box from 0 to 24. Phones would turn the usual characters into emoji. */
const ICONS = {
  back: "M16 3 7 12l9 9 2-2-7-7 7-7z",
  forward: "m8 3 9 9-9 9-2-2 7-7-7-7z",
  farBack: "M19 3l-9 9 9 9 2-2-7-7 7-7zM4 4h3v16H4z",
  farForward: "m5 3 9 9-9 9-2-2 7-7-7-7zM17 4h3v16h-3z",
  play: "M6 3v18l15-9z",
  pause: "M5 4h5v16H5zM14 4h5v16h-5z",
};

/**
 * @param {Playhead} head
 * @param {Player[]} players
 */
export function transport(head, players) {
  /** @type {(label: string, icon: keyof typeof ICONS, key: string, look?: string) => unknown} */
  const button = (label, icon, key, look = "") => html`
    <button class=${look} aria-label=${label} title=${label} ?data-repeats=${key !== " "}
      aria-keyshortcuts=${key === " " ? "Space" : key} @mousedown=${keepFocus} @click=${() => KEYS[key](head)}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]}></path></svg>
    </button>`;
  const scrub = (/** @type {Event} */ { target }) =>
    head.goTo(Number(/** @type {HTMLInputElement} */ (target).value));
  const time = `${elapsed(head.ms)} of ${elapsed(head.lengthMs)}`;
  return html`
    <footer class="transport">
      <pit-fit class="action ${head.step.traded ? "traded" : ""}" role="status" aria-live=${head.playing ? "off" : "polite"}>
        <span>${inWords(head.step.text, players)}</span>
      </pit-fit>
      <div class="buttons">
        ${button("Previous trade", "farBack", "ArrowUp")} ${button("Previous action", "back", "ArrowLeft")}
        ${head.playing ? button("Pause", "pause", " ", "primary") : button("Play", "play", " ", "primary")}
        ${button("Next action", "forward", "ArrowRight")} ${button("Next trade", "farForward", "ArrowDown")}
        <button aria-label="Speed ${head.speed}×" @mousedown=${keepFocus} @click=${() => head.changeSpeed()}>
          ${head.speed}×
        </button>
      </div>
      <input
        type="range" aria-label="Action" aria-valuetext=${time}
        max=${head.steps.length - 1} .value=${String(head.index)} @input=${scrub}
      >
      <p class="figure muted">${time}</p>
    </footer>`;
}

/** @param {Event} event A click must not take the focus, or the space bar would press that button again. */
export function keepFocus(event) {
  event.preventDefault();
}

/**
 * @param {string} text `{2}` stands for the player in seat 2.
 * @param {Player[]} players
 */
export function inWords(text, players) {
  return text
    .split(/\{(\d+)\}/)
    .map((part, index) =>
      index % 2 ? html`<b dir="auto">${playerName(players, Number(part))}</b>` : richText(part),
    );
}
