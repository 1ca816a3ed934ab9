// The list of open tables, for a student who is at none.

import { problemLine } from "../common/dialog.js";
import { counted } from "../common/format.js";
import { html, nothing, repeat } from "../common/lit.js";
import { limitsOf } from "../common/room.js";
import { identityReminder } from "./identity.js";
import { page } from "./page.js";
import { practiceButton } from "./practice.js";
import { recapButton } from "./recap.js";

/** @import { App } from "../common/app.js" */
/** @import { ListedTable } from "../common/hosted-views.js" */

const HOW_TO_OPEN = "Join a table, or open your own. Bots take any seats that stay empty.";

/** @type {number | null} The table where they last were, unless they chose to go. */
let cameFrom = null;

/** @param {typeof cameFrom} table */
export function noteTable(table) {
  cameFrom = table;
}

/** @param {App} app */
export function openTablesScreen(app) {
  const { me, open_tables, class: room } = app.views;
  const tables = open_tables?.tables ?? [];
  /** @type {(title: string, listed: ListedTable[]) => unknown} */
  const section = (title, listed) =>
    listed.length
      ? html`
        <section class="stack" aria-label=${title}>
          <h2>${title}</h2>
          ${repeat(
            listed,
            ({ number, host }) => `${number} ${host}`,
            (table) => row(app, table),
          )}
        </section>`
      : nothing;
  const open = () => app.send({ type: "choose_table", table: null });
  return page(
    html`
      ${whyHere(app)}
      <div>
        <h2 class="headline">Open tables</h2>
        <p class="muted">${me.cannot_play ? nothing : HOW_TO_OPEN}</p>
        <p class="muted">${limitsOf(room.settings).join(" · ")}</p>
      </div>
      ${tables.length ? nothing : html`<p class="card">No table is open just now.</p>`}
      ${section(
        "Starting soon",
        tables.filter(({ phase }) => phase === "lobby"),
      )}
      ${section(
        "Playing now",
        tables.filter(({ phase }) => phase !== "lobby"),
      )}
      ${recapButton(app)} ${practiceButton(app)}`,
    html`
      ${identityReminder(app)} ${problemLine(app)}
      ${me.cannot_play ? html`<p class="centred" role="status">${me.cannot_play}</p>` : html`<button class="big primary" @click=${open}>Open a table</button>`}`,
  );
}

/** @param {App} app */
function whyHere(app) {
  if (!cameFrom) return nothing;
  const words = app.views.me.barred_from?.includes(cameFrom)
    ? `The host has removed you from table ${cameFrom}.`
    : `You are no longer at table ${cameFrom}. It has closed, or you were away for some minutes.`;
  return html`<p class="problem" role="status">${words}</p>`;
}

/**
 * @param {App} app
 * @param {ListedTable} table
 */
function row(app, { number, host_name, rules_name, names, free, phase, ready, hands }) {
  const { barred_from, cannot_play } = app.views.me;
  const waiting = phase === "lobby";
  const progress = waiting ? `${ready}\u00a0ready` : `hand\u00a0${hands + 1}`;
  const [label, type] = waiting && free && !cannot_play ? ["Join", "choose_table"] : ["Watch", "watch_table"];
  return html`
    <div class="card spread open-table">
      <p>
        <b><bdi>${host_name}</bdi>’s table</b>
        <span class="muted">${rules_name}</span>
        <span class="muted">Table ${number} · ${free ? counted(names.length, "player") : "full"} · ${progress}</span>
      </p>
      <button class=${label === "Join" ? "primary" : ""} aria-label="${label} table ${number}" ?disabled=${barred_from?.includes(number)}
        @click=${() => app.send({ type, table: number })}>${label}</button>
    </div>`;
}
