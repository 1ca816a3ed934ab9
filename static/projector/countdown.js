// The seconds before the deal.

import "../common/fit.js";
import { faceDownFan } from "../common/cards.js";
import { botLabel, ordinal } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { handTitle, timeLeft } from "../common/room.js";
import { offersSound } from "./controls.js";
import { header } from "./header.js";
import { toggleSound } from "./sounds.js";

/** @import { App } from "../common/app.js" */

const CARDS = 10;
const MOST_NAMED = 8;

/** @param {App} app */
export function countdownScreen(app) {
  const { hand, rules } = app.views.class;
  const turnOn = () => {
    toggleSound();
    app.draw();
  };
  return html`
    ${header(app, {
      title: `${hand ? handTitle(hand) : ""} · ${rules.title}`,
      detail: hand?.final === "rank" ? "Seated by rank, with the leaders at Table 1" : rules.name,
    })}
    <pit-fit class="wake">
      <h2>${hand?.paused ? "Paused" : "Wake your phones"}</h2>
      <p class="seconds">${Math.max(1, Math.ceil(timeLeft(app) / 1000))}</p>
      ${hand?.final === "leaders" ? finalists(app) : faceDownFan(CARDS)}
      ${offersSound(app) ? html`<button @click=${turnOn}>Press S for the bells and the sound of trading</button>` : nothing}
    </pit-fit>`;
}

/** @param {App} app */
export function finalists(app) {
  const { finalists: ids, students } = app.views.people;
  const names = ids.slice(0, MOST_NAMED).map((id) => {
    const { rank, name, bot } = students[id];
    return html`<li>${rank ? html`<b>${ordinal(rank)}</b> ` : nothing}<bdi>${name}</bdi>${botLabel(bot)}</li>`;
  });
  const more = ids.length > MOST_NAMED ? html`<li>and ${ids.length - MOST_NAMED} more</li>` : nothing;
  return html`<ol class="plain-list finalists" aria-label="The finalists">${names}${more}</ol>`;
}
