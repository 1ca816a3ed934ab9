// The replay page: which table is showing, and the frame around its game's own drawing.

import "../common/fit.js";
import { playerName } from "../common/format.js";
import { html, nothing, render } from "../common/lit.js";
import { applyTheme, toggleTheme } from "../common/theme.js";
import { keepScreenAwake } from "../common/wake-lock.js";
import { GAMES } from "../games/replay.js";
import { loadReplay, loadStory } from "./load.js";
import { Playhead } from "./playhead.js";
import { role, share, tellStep } from "./shared.js";
import { latestOwnTrade, summedNote } from "./summed.js";
import { KEYS, keepFocus, transport } from "./transport.js";

/** @import { Replay, Moment, OwnTrade, ReplayGame } from "./load.js" */

/**
 * `story` is the seat's trades in a replay that is summed up, or why they are not here.
 * @typedef {{replay: Replay, game: ReplayGame, head: Playhead, seat: number | null, story: OwnTrade[] | string}} Showing
 */

const REMEMBER_MS = 400;
const NOBODY = -1;

/** @type {Showing | null} */
let showing = null;
let problem = "";
let loading = false;
let faceUp = false;
let latestChoice = {};
let drawing = false;
let remembering = 0;
let byPointer = false;

applyTheme();
keepScreenAwake(!frameElement);
addEventListener("keydown", onKey);
addEventListener("pointerdown", () => {
  byPointer = true;
});
choose(Object.fromEntries(new URLSearchParams(location.search)));

/**
 * @param {Record<string, string | number>} choice
 * @param {boolean} orFirst Whether the hand's first table will do, if the chosen one did not play it.
 */
async function choose(choice, orFirst = false) {
  const { hand = "", table = "", ms, trade, seat } = choice;
  const query = new URLSearchParams({ hand: `${hand}`, table: `${table}` });
  if (orFirst) query.set("or_first", "");
  showing?.head.pause();
  [loading, problem, latestChoice] = [true, "", choice];
  draw();
  try {
    const replay = await loadReplay(query, () => choice === latestChoice);
    if (!replay) return;
    showing = {
      replay,
      game: GAMES[replay.game],
      head: new Playhead(replay.steps, draw),
      seat: null,
      story: "",
    };
    if (replay.players[Number(seat)]) look(showing, Number(seat));
    if (Number(ms)) showing.head.seek(Number(ms));
    if (Number(trade)) showing.head.seekTrade(Number(trade));
    share(showing.head);
  } catch (error) {
    showing = null;
    problem = /** @type {Error} */ (error).message;
  }
  loading = false;
  draw();
}

/** @type {(now: Showing, seat: number) => Promise<void>} */
async function look(now, seat) {
  [now.seat, now.story] = [seat === NOBODY ? null : seat, "Fetching the trades…"];
  draw();
  if (seat === NOBODY || !now.replay.summed_actions) return;
  const wanted = () => showing === now && now.seat === seat;
  now.story = (await loadStory(now.replay, seat, wanted).catch((error) => error.message)) ?? now.story;
  draw();
}

function draw() {
  if (drawing) return;
  drawing = true;
  requestAnimationFrame(() => {
    drawing = false;
    if (showing) tellStep(showing.head);
    render(
      showing ? screen(showing) : waiting(),
      /** @type {HTMLElement} */ (document.getElementById("app")),
    );
    // Safari allows only a few changes of address a second.
    clearTimeout(remembering);
    remembering = setTimeout(rememberInAddress, REMEMBER_MS);
  });
}

function rememberInAddress() {
  if (!showing) return;
  const { replay, head, seat } = showing;
  const trade = head.step.traded && head.step.ms === head.ms ? `&trade=${head.step.frame.trades}` : "";
  const moment = `?hand=${replay.hand}&table=${replay.table}&ms=${head.ms}${trade}`;
  history.replaceState(null, "", seat === null ? moment : `${moment}&seat=${seat}`);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  byPointer = false;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape") return goBack();
  if (!showing || target instanceof HTMLSelectElement || (key === " " && target instanceof HTMLButtonElement))
    return;
  if (key.toLowerCase() === "h") turnCards();
  else if (key.toLowerCase() === "l" && !frameElement) toggleTheme();
  else if (key in KEYS) KEYS[key](showing.head);
  else return;
  event.preventDefault();
}

function goBack() {
  if (frameElement) frameElement.dispatchEvent(new Event("close"));
  else if (document.referrer.startsWith(location.origin) && history.length > 1) history.back();
  else location.assign(`/debrief/${document.documentElement.dataset.code}`);
}

function turnCards() {
  faceUp = !faceUp;
  draw();
}

function waiting() {
  return html`
    <main class="sheet" role="status">
      <h1>${problem ? "Nothing to replay" : "Preparing the replay…"}</h1>
      <p>${problem || "This takes a few seconds the first time."}</p>
      <div class="row">
        <button @click=${goBack}>Back</button>
        ${problem && location.search ? html`<button @click=${() => choose({})}>Replay the latest hand</button>` : nothing}
      </div>
    </main>`;
}

/** @param {Showing} now */
function screen(now) {
  const { replay, game, head, seat } = now;
  const { ms, lengthMs, over } = head;
  const shown = faceUp || replay.rules.open_hands;
  const { frame } = head.step;
  const story =
    typeof now.story === "string" ? null : now.story.filter(({ number }) => number <= frame.trades);
  /** @type {Moment} */
  const moment = { replay, frame, ms, lengthMs, over, faceUp: shown || over, seat, story };
  const names = replay.players.map((_, each) => playerName(replay.players, each));
  const sharing = role === "leads" ? "on every phone" : "led by the host";
  const title = role ? sharing : `${replay.rules_name}${replay.practice ? ", practice" : ""}`;
  const pickers = [
    picker("Hand", replay.hands, replay.hand, (hand) => choose({ hand, table: replay.table }, true)),
    picker("Table", replay.tables, replay.table, (table) => choose({ hand: replay.hand, table })),
  ];
  return html`
    <div class="replay" aria-busy=${loading}>
      <header>
        <h1>Replay <span class="muted">${loading ? "Preparing…" : title}</span></h1>
        <button class="leave" @click=${goBack}>Back</button>
        <div class="choices">
          ${role ? nothing : pickers}
          <button aria-pressed=${shown} ?disabled=${replay.rules.open_hands} @mousedown=${keepFocus} @click=${turnCards}>
            Hidden cards
          </button>
        </div>
      </header>
      <main tabindex="0">
        <section class="card market" aria-label="Market">${summedNote(replay)}${game.market(moment)}</section>
        <pit-fit class="card holdings" role="region" aria-label="Holdings">${game.seats(moment)}</pit-fit>
        <section class="card proof">
          <h2>What one player could know</h2>
          ${picker(
            "Player",
            [NOBODY, ...names.keys()],
            seat ?? NOBODY,
            (each) => look(now, each),
            (each) => names[each] ?? "Choose a player",
          )}
          ${seat === null ? html`<p class="muted">Choosing one shows their cards to whoever is watching.</p>` : [game.proof(moment, seat), latestOwnTrade(moment, now.story)]}
        </section>
      </main>
      ${transport(head, replay.players)}
    </div>`;
}

/**
 * @param {string} label
 * @param {number[]} values
 * @param {number} current
 * @param {(value: number) => unknown} pick
 * @param {(value: number) => string} name
 */
function picker(label, values, current, pick, name = (value) => `${label} ${value}`) {
  const changed = (/** @type {Event} */ { target }) =>
    pick(Number(/** @type {HTMLSelectElement} */ (target).value));
  // After a choice by mouse, the arrow keys and a clicker should step the replay again.
  const letGo = (/** @type {Event} */ { target }) => byPointer && /** @type {HTMLElement} */ (target).blur();
  return html`
    <select aria-label=${label} @input=${changed} @change=${letGo}>
      ${values.map((value) => html`<option value=${value} .selected=${value === current}>${name(value)}</option>`)}
    </select>`;
}
