// What a class's list of students and a course's share: counts for any eyes, and on request the names.

import { number } from "../../common/format.js";
import { html, nothing, repeat } from "../../common/lit.js";
import { inputOf } from "../setting.js";
import { showNames, tab } from "./report.js";

/** @import { App } from "../../common/app.js" */
/** @import { Person, Player, Verdict } from "./report.js" */

/**
 * @typedef {object} Unplaced What is said of a player who has no row, and what can be done.
 * @property {string[]} notes
 * @property {Record<string, (() => unknown) | false | null>} actions By label. Those that do not apply are falsy.
 */

/** @type {Verdict[]} The most pressing first. */
export const TO_RESOLVE = ["duplicate", "unknown", "nameless"];
/** @type {Verdict[]} */
export const LEFT_OUT = ["left_out", "banned"];

/** @type {(app: App, title: string, counts: [number, string][], names: unknown, look?: string) => unknown} */
export function studentsCard(app, title, counts, names, look = "") {
  const search = (/** @type {Event} */ event) => (tab.search = inputOf(event).value);
  return html`
    <section class="card stack ${look}" aria-label=${title}>
      <div class="spread wrapping">
        <h2>${title}</h2>
        <button @click=${() => showNames(app, !tab.showsNames)}>${tab.showsNames ? "Hide" : "Show"} names and IDs</button>
      </div>
      <ul class="plain-list counts">${counts.map(([value, label]) => html`<li><b>${number(value)}</b> ${label}</li>`)}</ul>
      ${
        names
          ? html`<input type="search" aria-label="Find a student" placeholder="Find by name, ID or alias" @input=${search}> ${names}`
          : html`<p class="muted">Names stay hidden until you ask, in case this screen is on the projector.</p>`
      }
    </section>`;
}

/** @type {(person: Person, playedAs: string[]) => boolean} */
export function rowFitsSearch({ name, id, email, login, section }, playedAs) {
  return fitsSearch(name, id, email, login, section, ...playedAs);
}

/** @type {<P extends Player & {code?: string}>(players: P[], describe: (player: P) => Unplaced) => unknown} */
export function unplacedLists(players, describe) {
  const shown = players.filter(({ name, typed }) => fitsSearch(name, typed));
  return Object.entries({ "To resolve": TO_RESOLVE, "Left out": LEFT_OUT }).map(([title, verdicts]) => {
    const group = shown.filter(({ verdict }) => verdicts.includes(verdict));
    const items = repeat(
      group,
      ({ code, student }) => `${code} ${student}`,
      (each) => item(each, describe(each)),
    );
    return group.length
      ? html`<h3>${title}</h3><ul class="plain-list scrolling" aria-label=${title}>${items}</ul>`
      : nothing;
  });
}

/** @type {(player: Player, unplaced: Unplaced) => unknown} */
function item({ name, typed }, { notes, actions }) {
  const buttons = Object.entries(actions).map(([label, act]) =>
    act ? html`<button @click=${act}>${label}<span class="unseen">: ${name}</span></button>` : nothing,
  );
  return html`
    <li class="spread wrapping unplaced">
      <div>
        <p><b><bdi>${name}</bdi></b>${typed ? html` typed “${typed}”` : nothing}</p>
        ${notes.map((note) => html`<p class="muted">${note}</p>`)}
      </div>
      <div class="row">${buttons}</div>
    </li>`;
}

/** @param {string[]} texts */
function fitsSearch(...texts) {
  const known = texts.join(" ").toLowerCase();
  const words = tab.search.toLowerCase().split(/\s+/);
  return words.every((word) => known.includes(word));
}
