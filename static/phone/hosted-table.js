// One open table between its hands: who is at it, its ranking, and what its host can do.

import { confirmFirst, problemLine } from "../common/dialog.js";
import { botLabel, counted, signedDollars } from "../common/format.js";
import { html, live, nothing, repeatBy } from "../common/lit.js";
import { identityReminder } from "./identity.js";
import { noteTable } from "./open-tables.js";
import { halves, nextRules, page } from "./page.js";
import { sharedReplayButton } from "./shared-replay.js";

/** @import { App } from "../common/app.js" */
/** @import { HostedPlayer, OwnTable } from "../common/hosted-views.js" */

/** @typedef {(app: App, table: OwnTable) => unknown} Part */

const ASK_ALONE = {
  question: "Play against bots?",
  detail: "Nobody has joined your table yet. The hand counts towards your bank.",
  yes: "Play against bots",
};

/** @type {Part} For somebody who has not seen a hand here yet. */
export function tableScreen(app, table) {
  const { hand, rules } = app.views.class;
  const host = table.players.find(({ id }) => id === table.host);
  return page(
    html`
      <h2 class="headline">${table.host === app.views.me.id ? "Your" : html`<span><bdi>${host?.name}</bdi>’s</span>`} table</h2>
      ${hand?.void ? html`<p class="problem">The last hand here was called off, so it does not count.</p>` : nothing}
      ${tableCards(app, table)} ${halves(...nextRules(rules))}`,
    tableFooter(app, table),
  );
}

/** @type {Part} */
export function tableCards(app, table) {
  return halves([ranking(app, table), sharedReplayButton(app, table)], players(app, table));
}

/** @type {Part} */
export function tableFooter(app, table) {
  return html`${identityReminder(app)} ${problemLine(app)} ${nextStep(app, table)}`;
}

/** @type {Part} Above the market, for somebody who has no cards in this hand. */
export function watchingStrip(app, table) {
  const isPlayer = table.players.some(({ id }) => id === app.views.me.id);
  const join = html`<button class="quiet" @click=${() => sit(app, table)}>Play next</button>`;
  return html`
    <aside class="coach" aria-label="Watching">
      <p role="status">${app.problem || (isPlayer ? "You have a seat for the next hand." : "You are watching.")}</p>
      ${!isPlayer && table.free && !app.views.me.cannot_play ? join : nothing}
      <button class="quiet" @click=${() => go(app, "leave_table")}>Leave</button>
    </aside>`;
}

/** @type {Part} */
function nextStep(app, table) {
  const { id, ready, cannot_play } = app.views.me;
  /** @type {(label: string, act: () => unknown, look?: string) => unknown} */
  const button = (label, act, look = "primary") =>
    html`<button class="big ${look}" @click=${act}>${label}</button>`;
  /** @type {(words: unknown) => unknown} */
  const note = (words) => html`<p class="centred" role="status">${words}</p>`;
  if (id === table.host) {
    const awaited = table.players.filter((player) => player.awaited);
    const deal = () => app.send({ type: "start_hand" });
    // A host who has had all their hands can still deal to those who have not.
    if (cannot_play && !table.players.some((player) => player.ready && player.id !== id))
      return note(cannot_play);
    if (awaited.length > 1) return note(`You can deal once ${awaited.length} more players are ready.`);
    if (awaited.length) return note(html`You can deal once <bdi>${awaited[0].name}</bdi> is ready.`);
    if (cannot_play) return button("Deal to the others", deal);
    if (table.ranking.length) return button("Deal again", deal);
    // It appears where "Open a table" was, so an impatient second tap lands on it.
    return button(
      "Start the hand",
      table.players.length > 1 ? deal : () => confirmFirst(app, ASK_ALONE, deal),
    );
  }
  if (cannot_play) return note(cannot_play);
  if (!table.players.some((player) => player.id === id))
    return table.free
      ? button("Take a seat", () => sit(app, table))
      : note("The table is full, so you are watching.");
  const toggle = () => app.send({ type: "ready", ready: !ready });
  return ready ? button("✓ Ready. Waiting for the host", toggle, "chosen") : button("I am ready", toggle);
}

/** @type {Part} */
function ranking(app, table) {
  if (!table.ranking.length) return nothing;
  const played = app.views.class.finished_hands.length;
  return html`
    <section class="card stack" aria-label="Ranking at this table">
      <h2>At this table, after ${counted(played, "hand")}</h2>
      <ol class="plain-list table-people">
        ${table.ranking.map(
          ({ id, rank, name, hands, profit_cents }) => html`
            <li class="spread ${id === app.views.me.id ? "own" : ""}">
              <span>${rank}. <bdi>${name}</bdi> <small class="muted">${hands < played ? counted(hands, "hand") : nothing}</small></span>
              <b class="figure">${signedDollars(profit_cents)}</b>
            </li>`,
        )}
      </ol>
    </section>`;
}

/** @type {Part} */
function players(app, table) {
  const isHost = table.host === app.views.me.id;
  const bots =
    table.fewest_seats -
    table.players.filter((player) => player.ready || player.awaited || player.id === table.host).length;
  /** @type {(person: {id: number, name: string, bot?: string | null}, state: string) => unknown} */
  const row = ({ id, name, bot = null }, state) => html`
    <li class="spread">
      <span><bdi>${name}</bdi>${botLabel(bot)} <small class="muted">${state}</small></span>
      ${isHost && id !== table.host ? html`<button class="quiet" aria-label="Remove ${name}" @click=${() => askToRemove(app, id, name)}>Remove</button>` : nothing}
    </li>`;
  return html`
    <section class="card stack own-table" aria-label="Players">
      <h2>Table ${table.number}</h2>
      <ul class="plain-list table-people">
        ${repeatBy(table.players, "id", (player) => row(player, stateOf(player, table)))}
        ${repeatBy(table.watchers, "id", (watcher) => row(watcher, "watching"))}
      </ul>
      ${bots > 0 ? html`<p class="muted">Unless more players come, ${bots === 1 ? "a bot fills" : `${bots} bots fill`} the table.</p>` : nothing}
      ${isHost ? rulesPicker(app, table) : nothing}
      <div class="spread">
        <button class="quiet" @click=${() => go(app, "leave_table")}>Leave the table</button>
        ${isHost && table.players.length > 1 ? html`<button class="quiet" @click=${() => askToClose(app)}>Close the table</button>` : nothing}
      </div>
    </section>`;
}

/** @type {(player: HostedPlayer, table: OwnTable) => string} */
function stateOf({ id, ready, away, awaited }, { host }) {
  if (id === host) return away ? "host, away" : "host";
  if (ready) return "✓ ready";
  return awaited ? "not ready" : away ? "away" : "sitting out";
}

/** @type {Part} */
function rulesPicker(app, { choices }) {
  if (choices.length < 2) return nothing;
  const pick = (/** @type {Event} */ { target }) =>
    app.send({ type: "pick_rules", name: /** @type {HTMLSelectElement} */ (target).value });
  return html`
    <label class="stack">
      <b>Rules</b>
      <select @change=${pick}>
        ${choices.map((name) => html`<option .selected=${live(name === app.views.class.rules.name)} value=${name}>${name}</option>`)}
      </select>
    </label>`;
}

/** @type {(app: App, student: number, name: string) => void} */
function askToRemove(app, student, name) {
  const detail =
    "They cannot come back to this table. They keep what they have won, and can play at another.";
  confirmFirst(app, { question: `Remove ${name}?`, detail, yes: "Remove" }, () =>
    app.send({ type: "remove_player", student }),
  );
}

/** @param {App} app */
function askToClose(app) {
  const detail =
    "Everyone goes back to the list of tables. If you only leave, another player becomes the host.";
  confirmFirst(app, { question: "Close the table?", detail, yes: "Close the table" }, () =>
    go(app, "close_table"),
  );
}

/** @type {Part} */
function sit(app, { number }) {
  return app.send({ type: "choose_table", table: number });
}

/** @type {(app: App, type: string) => Promise<void>} Somebody who chooses to go needs no explanation. */
async function go(app, type) {
  if ((await app.send({ type })).ok) noteTable(null);
}
