// The end of the class: the top three, the winner of a final, and honours that are not for profit.

import "../common/fit.js";
import { botLabel, counted, dollars, number, ordinal, signedDollars } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { AVERAGE, standings } from "../common/room.js";
import { SUITS, suitIcon } from "../common/suits.js";
import { header } from "./header.js";

/** @import { StudentRow } from "../common/views.js" */

const PLACES = 3;
const CONFETTI = 28;

/** @param {import("../common/app.js").App} app */
export function podiumScreen(app) {
  const { people, class: room } = app.views;
  const ranked = standings(app.views);
  const byBank = people.ranked_by === "bank";
  const top = ranked.slice(0, PLACES);
  const level = ranked.slice(PLACES).filter(({ rank }) => rank === top[PLACES - 1].rank).length;
  const won = room.hand?.won;
  const awards = won
    ? [{ ...won, title: "Won the final", reason: `Made ${dollars(won.profit_cents)} in it` }, ...room.honours]
    : room.honours;
  const step = (/** @type {StudentRow} */ student, /** @type {number} */ place) => html`
    <li style="--place: ${place}; --rank: ${student.rank}" class=${student.rank === 1 ? "first" : ""}>
      <pit-fit>
        <p><bdi>${student.name}</bdi>${botLabel(student.bot)}${level && place === PLACES - 1 ? `, and ${number(level)} more` : ""}</p>
      </pit-fit>
      <p class="block"><b>${ordinal(Number(student.rank))}</b>${byBank ? dollars(student.bank_cents) : signedDollars(student.average_cents)}</p>
    </li>`;
  return html`
    ${header(app, {
      title: "The winners",
      detail: `${counted(ranked.length, "trader")}, by ${byBank ? "bank" : AVERAGE} · your own rank is on your phone`,
    })}
    <div class="finale">
      <div class="podium-stage felt">${confetti()}<ol class="plain-list podium" aria-label="The podium">${top.map(step)}</ol></div>
      ${awards.length ? html`<ul class="plain-list honours ${won ? "with-winner" : ""}" aria-label="Honours">${awards.map(honour)}</ul>` : nothing}
    </div>`;
}

/**
 * @param {{title: string, reason: string, winners: {name: string, bot: string | null}[]}} honour
 * @param {number} place
 */
function honour({ title, reason, winners: [first, ...others] }, place) {
  return html`
    <li class="card" style="--place: ${place}">
      <pit-fit>
        <h2>${title}</h2>
        <p><b><bdi>${first.name}</bdi></b>${botLabel(first.bot)}${others.length ? ` and ${number(others.length)} more` : ""}</p>
        <p class="muted">${reason}</p>
      </pit-fit>
    </li>`;
}

/** Each piece's delay is scattered without chance, so that drawing again does not move it. */
function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const style = `--across: ${index / CONFETTI}; --late: ${(index * index * 0.618) % 1}`;
    return html`<i style=${style}>${suitIcon(SUITS[index % SUITS.length])}</i>`;
  });
  return html`<div class="confetti" aria-hidden="true">${pieces}</div>`;
}
