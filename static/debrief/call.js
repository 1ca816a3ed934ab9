// “Your call”: the moment, the room's vote, what the card was worth, and then every hand.

import { suitFan } from "../common/cards.js";
import { number } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { richText, SUITS, suitOf } from "../common/suits.js";
import { playingCard } from "../games/cardsum/cards.js";

/** @import { Beat, Call, Holding, Slide } from "./beats.js" */
/** @import { Vote } from "./vote.js" */

const NEXT = { ask: "the vote", votes: "what it was worth, and why", answer: "every hand, face up" };

/** @type {(slide: Slide, call: Call, stage: Beat["stage"]) => string} */
export function callTitle({ ask, title }, { outcome }, stage) {
  return { ask, votes: ask, answer: title, face_up: outcome }[stage];
}

/** @type {(slide: Slide, call: Call, stage: Beat["stage"], vote: Vote | null) => unknown} */
export function callBody({ question }, call, stage, vote) {
  const lines = (/** @type {string[]} */ texts) =>
    html`<div class="card call-lines">${texts.map((text) => html`<p>${richText(text)}</p>`)}</div>`;
  if (stage === "face_up") {
    return html`
      <div class="slide-body call">
        <div class="holdings felt all ${call.face_up.length > 4 ? "five" : ""}">${call.face_up.map(holding)}</div>
        <div class="slide-side">${lines(call.ending)}<p class="discuss felt"><b>To discuss</b> ${question}</p></div>
      </div>`;
  }
  return html`
    <div class="slide-body call">
      <div class="call-moment">
        <div class="holdings felt">${call.own.map(holding)}</div>
        ${lines(stage === "answer" ? call.reasons : call.facts)}
      </div>
      <div class="slide-side card">
        ${ballot(call, stage, vote)}
        <p class="discuss felt next"><b>Next:</b> ${NEXT[stage]}</p>
      </div>
    </div>`;
}

/** @param {Holding} held */
function holding({ label, cards }) {
  const count = (/** @type {string} */ suit) => cards.filter((face) => face && suitOf(face) === suit).length;
  const drawn = SUITS.some(count)
    ? SUITS.filter(count).map((suit) => suitFan(suit, count(suit)))
    : cards.map((face) => playingCard(face ? Number(face.replace("−", "-").replaceAll(",", "")) : null, {}));
  return html`<div class="holding"><p>${label}</p><div class="held">${cards.length ? drawn : "No cards"}</div></div>`;
}

/** @type {(call: Call, stage: Beat["stage"], vote: Vote | null) => unknown} With no phones, hands will do. */
function ballot({ choices, answer }, stage, vote) {
  const tallies = stage !== "ask" && vote?.tallies?.some(Boolean) ? vote.tallies : null;
  const total = tallies?.reduce((sum, votes) => sum + votes) ?? 0;
  let status = stage === "ask" ? "Decide for yourself first" : "Hands up for each";
  if (tallies) status = `${number(total)} voted`;
  else if (stage === "ask" && vote?.isOpen)
    status = `Vote on your phone: ${number(vote.answered)} of ${number(vote.people)}`;
  else if (stage === "answer") status = "On those cards";
  const row = (/** @type {string} */ choice, /** @type {number} */ place) => {
    const right = stage === "answer" && choice === answer;
    return html`
      <li class=${choice.toLowerCase()}>
        <p class="spread"><b>${choice} ${right ? html`<span class="tag">✓ Best</span>` : nothing}</b> <b>${tallies ? number(tallies[place]) : ""}</b></p>
        <i style="width: ${tallies ? (100 * tallies[place]) / Math.max(...tallies) : 0}%"></i>
      </li>`;
  };
  return html`<p class="muted" role="status">${status}</p><ul class="plain-list ballot">${choices.map(row)}</ul>`;
}
