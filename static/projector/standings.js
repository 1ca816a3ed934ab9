// The top ten, and who moved. Everyone else sees their rank on their own phone.

import { botLabel, counted, dollars, signedDollars } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { AVERAGE, standings } from "../common/room.js";
import { header } from "./header.js";
import { strip } from "./ticker.js";

/** @import { StudentRow } from "../common/views.js" */

/**
 * @typedef {object} Measure What the standings go by. Each row has a bar for its `lead`, and then a `figure`.
 * @property {string} by
 * @property {(student: StudentRow) => number} lead
 * @property {string} leadLabel
 * @property {(student: StudentRow) => string} figure
 * @property {string} figureLabel
 */

const SHOWN = 10;

/** @type {Measure} */
const BY_AVERAGE = {
  by: AVERAGE,
  lead: (student) => student.average_cents,
  leadLabel: "Score",
  figure: (student) => String(student.hands),
  figureLabel: "Hands",
};

/** @param {import("../common/app.js").App} app */
export function standingsScreen(app) {
  const room = app.views.class;
  const ranked = standings(app.views);
  const top = ranked.slice(0, SHOWN);
  const { by, lead, leadLabel, figure, figureLabel } =
    app.views.people.ranked_by === "bank" ? byBank(ranked) : BY_AVERAGE;
  const most = Math.max(1, ...top.map(lead));
  const others = ranked.length > SHOWN ? " · your own rank is on your phone" : "";
  const rows = top.map(
    (student) => html`
      <li class=${student.rank === 1 && lead(student) > 0 ? "first" : ""} style="--from: ${placesBelow(student)}">
        <span class="muted figure">${student.rank}</span>
        ${movement(student)}
        <pit-fit><span><bdi>${student.name}</bdi>${botLabel(student.bot)}</span></pit-fit>
        <span class="lead muted"><i style="--share: ${Math.max(0, lead(student)) / most}"></i>${signedDollars(lead(student))}</span>
        <pit-fit><b class="figure">${figure(student)}</b></pit-fit>
      </li>`,
  );
  const latest =
    by === "bank" ? `hand ${room.finished_hands.slice(-1)[0]}` : counted(room.finished_hands.length, "hand");
  return html`
    ${header(app, {
      title:
        room.phase === "ended"
          ? "Final standings"
          : ranked.length
            ? `Standings after ${latest}`
            : "Standings",
      detail: `${counted(ranked.length, "trader")}, by ${by}${others}`,
    })}
    ${
      rows.length
        ? html`
          <div class="card standings">
            <p class="muted"><span>${leadLabel}</span><span class="figure">${figureLabel}</span></p>
            <ol class="plain-list">${rows}</ol>
          </div>
          ${biggestClimb(ranked)}`
        : html`<p class="card outcome muted">No hand has been played for money.</p>`
    }`;
}

/** @param {StudentRow} student How many places they gained in the latest hand. */
function climb({ rank, previous_rank }) {
  return rank && previous_rank ? previous_rank - rank : 0;
}

/** @param {StudentRow} student Where their row slides in from. A newcomer to the list comes from its foot. */
function placesBelow(student) {
  return Math.min(student.previous_rank ?? SHOWN + 1, SHOWN + 1) - Number(student.rank);
}

/** @param {StudentRow} student */
function movement(student) {
  const places = climb(student);
  if (!places) return html`<span></span>`;
  const [look, arrow] = places > 0 ? ["up", "▲"] : ["down", "▼"];
  return html`<span class="moved ${look}" role="img" aria-label="${look} ${Math.abs(places)}">${arrow}${Math.abs(places)}</span>`;
}

/** @param {StudentRow[]} ranked Anywhere in the class. Nobody's fall is named. */
function biggestClimb(ranked) {
  const best = ranked.reduce((one, other) => (climb(other) > climb(one) ? other : one));
  if (climb(best) < 1) return nothing;
  return strip(
    html`<b>Biggest climb</b> · <bdi>${best.name}</bdi>${botLabel(best.bot)}, up ${counted(climb(best), "place")}`,
  );
}

/**
 * Drawn from zero, the top ten banks would all look alike.
 * @param {StudentRow[]} ranked
 * @returns {Measure}
 */
function byBank(ranked) {
  const average =
    100 * Math.round(ranked.reduce((sum, each) => sum + each.bank_cents, 0) / ranked.length / 100);
  return {
    by: "bank",
    lead: (student) => student.bank_cents - average,
    leadLabel: `Against the average, ${dollars(average)}`,
    figure: (student) => dollars(student.bank_cents),
    figureLabel: "Bank",
  };
}
