// A student's results in a course: as a page, and as a file to keep. `pit/web/course.py` answers.

import { counted, dollars, spacedCode } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { fetchWhenReady, pauseAbout } from "../common/ready.js";
import { recapSections, savePage } from "../phone/recap-sections.js";
import { rankInWords, withRank } from "../phone/standing.js";
import { aHand, howItIsRanked, howMuchIsChance, seasonList } from "./season-list.js";

/** @import { HandRecap, Recap } from "../phone/analysis.js" */
/** @import { Season, Standing } from "./season-list.js" */

/** @typedef {{code: string, title: string, stays_up: boolean}} Course */
/** @typedef {{bank_cents: number, rank: number | null, ranked: number, recap: Recap | null, failed: boolean}} Visit */
/** @typedef {{code: string | null, title: string, opened_at: number, kind: string, visits: Visit[]}} OwnClass */

/**
 * @typedef {object} OwnResults
 * @property {Course} course
 * @property {string} name
 * @property {string} private_code
 * @property {Season} season
 * @property {Standing | null} standing
 * @property {OwnClass[]} classes
 */

const ANALYSIS_MS = 2500;

/**
 * Tells of the results, and again whenever a recap that was missing has come. It throws as `fetchWhenReady` does.
 * @param {string} course
 * @param {(results: OwnResults) => void} tell
 * @param {() => boolean} [wanted]
 */
export async function followResults(course, tell, wanted = () => true) {
  for (;;) {
    const results = await fetchWhenReady(`/course/${course}/results.json`, wanted);
    if (!results) return;
    tell(results);
    if (isComplete(results)) return;
    await pauseAbout(ANALYSIS_MS);
  }
}

/** @param {OwnResults} results */
export function isComplete({ classes }) {
  return classes.every(({ visits }) => visits.every(({ recap, failed }) => recap || failed));
}

/** @param {OwnResults} results */
export function saveResults(results) {
  const { name, course } = results;
  savePage(
    `${name} · ${course.title}`,
    `pit-results-${course.code}.html`,
    html`${heading(results)} ${body(results, false)}`,
  );
}

/** @param {OwnResults} results */
export function heading({ name, course }) {
  return html`<div><p class="muted"><bdi>${course.title}</bdi></p><h1><bdi>${name}</bdi>’s results</h1></div>`;
}

/** @param {OwnResults} results */
export function ownStanding({ standing, season }) {
  if (!standing) return nothing;
  const { rank, hands, figure_cents, margin_cents } = standing;
  const margin =
    margin_cents === null ? "" : `, give or take ${dollars(Math.round(margin_cents / 100) * 100)}`;
  const place = rankInWords({ rank, ranked: season.players });
  return html`
    <p>${place ? html`<b>${place} this season.</b>` : nothing} Score ${aHand(figure_cents)}${margin}, after ${counted(hands, "hand")}.</p>`;
}

/** @param {OwnResults} results */
export function privateCode({ private_code }) {
  return html`
    <details class="card">
      <summary>Your private code</summary>
      <p class="code">${spacedCode(private_code)}</p>
      <p class="muted">On another phone, or when Pit has another address, it brings back your name and these results. Keep it to yourself.</p>
    </details>`;
}

/**
 * @param {OwnResults} results
 * @param {boolean} withReplays They need Pit, so a saved copy has none.
 */
export function body(results, withReplays) {
  const { season, classes } = results;
  const came = classes.filter(({ visits }) => visits.length).length;
  const standings = html`
    <section class="card stack" aria-label="The season">
      <h2>The season</h2>
      ${ownStanding(results)} ${seasonList(season)}
      <p class="muted">${howMuchIsChance(season)} ${howItIsRanked(season)}</p>
    </section>`;
  return html`
    ${privateCode(results)} ${season.leaders.length ? standings : nothing}
    <h2>You came to ${came < classes.length ? `${came} of ` : ""}${counted(classes.length, "class", "classes")}</h2>
    ${[...classes].reverse().map((each) => classCard(each, withReplays))}`;
}

/** @type {(meeting: OwnClass, withReplays: boolean) => unknown} */
function classCard({ code, title, opened_at, kind, visits }, withReplays) {
  const day = new Date(opened_at * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
  const name = html`<b>${day}</b> <bdi>${title}</bdi> ${kind === "make_up" ? html`<span class="tag">make-up</span>` : nothing}`;
  if (!visits.length)
    return html`<p class="card">${name}<br><span class="muted">Missed, or played on another phone</span></p>`;
  const replay = (/** @type {HandRecap} */ { hand, table, seat, best_trade }) =>
    html`<a class="button" href="/replay/${code}?hand=${hand}&table=${table}&seat=${seat}&trade=${best_trade?.trade ?? 0}">Replay it</a>`;
  const inside = (/** @type {Visit} */ { recap, failed }) => {
    if (recap?.hands.length) return recapSections(recap, withReplays ? replay : () => nothing);
    const why = failed ? "Pit could not analyse this class." : "This recap is still being worked out.";
    return html`<p class="card muted">${recap ? "You played no hand in this class." : why}</p>`;
  };
  return visits.map(
    (visit) => html`
      <details class="own-class">
        <summary class="card">
          ${name}<br>
          <span class="muted">Bank ${withRank(dollars(visit.bank_cents), visit)}</span>
        </summary>
        <div class="stack">${inside(visit)}</div>
      </details>`,
  );
}
