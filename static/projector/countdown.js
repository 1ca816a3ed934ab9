// The seconds before the deal.

import "../common/fit.js";
import { faceDownFan } from "../common/cards.js";
import { html, nothing } from "../common/lit.js";
import { handTitle, timeLeft } from "../common/room.js";
import { offersSound } from "./controls.js";
import { finalists } from "./finalists.js";
import { header } from "./header.js";
import { toggleSound } from "./sounds.js";

/** @import { App } from "../common/app.js" */

const CARDS = 10;

/** @param {App} app */
export function countdownScreen(app) {
  const { hand, rules } = app.views.class;
  return html`
    ${header(app, {
      title: `${hand ? handTitle(hand) : ""} · ${rules.title}`,
      detail: hand?.final === "rank" ? "Seated by rank, with the leaders at Table 1" : rules.name,
    })}
    <pit-fit class="wake felt">
      <h2>${hand?.paused ? "Paused" : "Wake your phones"}</h2>
      <p class="seconds">${Math.max(1, Math.ceil(timeLeft(app) / 1000))}</p>
      ${hand?.final === "leaders" ? finalists(app) : faceDownFan(CARDS)}
      ${offersSound(app) ? html`<button @click=${toggleSound}>Press S for the bells and the sound of trading</button>` : nothing}
    </pit-fit>`;
}
