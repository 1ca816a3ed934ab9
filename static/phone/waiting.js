// The screens between one hand's bell and the next hand's deal.

import { faceDownFan } from "../common/cards.js";
import { dialog, problemLine } from "../common/dialog.js";
import { counted } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { briefRules, ruleLines, rulesInFull } from "../common/rules.js";
import { aloneFooter } from "./alone.js";
import { handRecap } from "./analysis.js";
import { finalBank } from "./final.js";
import { firstMinuteButton } from "./first-minute.js";
import { tableCards, tableFooter } from "./hosted-table.js";
import { identityReminder } from "./identity.js";
import { nudgeOn } from "./nudge.js";
import { halves, nextRules, page } from "./page.js";
import { afterPractice, practiceButton } from "./practice.js";
import { finalRecap } from "./recap.js";
import { ownCall, ownHonours, rankLine } from "./standing.js";

/** @import { App } from "../common/app.js" */
/** @import { PhoneGame, Play } from "./game.js" */

const COUNTDOWN_CARDS = 5;

/** @param {App} app */
export function lobbyScreen(app) {
  const { me, class: room } = app.views;
  const [game, howToTrade] = nextRules(room.rules);
  const welcome = html`
      <div>
        <p class="muted">${room.hand?.void ? `That hand was called off, and ${room.hand.struck ? "its money has been put back" : "no money moved"}.` : "You are in, as"}</p>
        <h2 class="headline"><bdi>${me.name}</bdi></h2>
      </div>
      ${room.phase === "playing" ? html`<p class="card chosen">A hand is under way. You get a seat at the next deal.</p>` : nothing}
      ${practiceButton(app)} ${firstMinuteButton(app)} ${tablePicker(app)} ${game} ${sitOutButton(app)}`;
  return page(halves(welcome, howToTrade), readyButton(app, "I am ready"));
}

/** @param {App} app */
export function countdownScreen(app) {
  const { hand, hosted } = app.views.class;
  const { id, sitting_out } = app.views.me;
  const watching = hand?.finalists
    ? !hand.finalists.includes(id)
    : hosted?.watchers.some((watcher) => watcher.id === id);
  const aside = watching ? "Watching" : sitting_out ? "Sitting out" : "";
  nudgeOn("deal", aside ? 0 : (hand?.number ?? 0));
  const title = hand?.final ? "The final" : hand?.practice ? "Practice hand" : "Get ready";
  return page(
    html`
    <div class="centred">
      <h2 class="headline" role="status">${aside || title}</h2>
      <p class="countdown">${Math.max(1, Math.ceil(-app.link.now() / 1000))}</p>
      ${aside ? nothing : faceDownFan(COUNTDOWN_CARDS)}
    </div>
    ${hand?.finalists ? html`<p class="centred">${watching ? "The leaders play the final. You watch, and call the result." : "You are one of the leaders, so you play. Everyone else watches."}</p>` : nothing}
    <div class="card stack">${ruleLines(briefRules(app.views.class))}</div>`,
    sitting_out ? readyButton(app, "") : nothing,
  );
}

/**
 * @param {PhoneGame} game
 * @param {Play} play
 */
export function resultScreen(game, play) {
  const { app } = play;
  const room = app.views.class;
  const newRules = room.hand && briefRules(room).join() !== briefRules(room.hand).join();
  const hasYetToPlay = !play.seat && !app.views.me.bot_has_seat && !app.views.me.rank;
  const atTable = room.hosted && !room.hosted.alone ? tableCards(app, room.hosted) : nothing;
  return page(
    html`
      <div class="centred stack" role="status">${game.result(play)}</div>
      ${ownCall(game, play)} ${rankLine(app)} ${ownHonours(app)}
      ${room.hand?.practice ? html`<p class="centred muted">That was practice, so no bank moved.</p>` : nothing}
      ${atTable} ${room.rules.game === play.table.game || room.hosted ? nothing : firstMinuteButton(app)}
      ${halves(play.seat && !room.solo ? handRecap(play) : nothing, [tablePicker(app), game.reveal(play), room.solo ? nothing : [practiceButton(app), sitOutButton(app)]])}
      ${newRules || hasYetToPlay ? halves(...nextRules(room.rules)) : nothing}`,
    html`${newRules && room.phase === "results" ? newRulesButton(app) : nothing}${afterHand(app)}`,
  );
}

/** @param {App} app The rules themselves are screens below a result, and Ready is always in sight. */
function newRulesButton(app) {
  const rules = () =>
    dialog(
      app,
      `Next: ${app.views.class.rules.name}`,
      html`<div class="card stack">${ruleLines(briefRules(app.views.class))}</div>${rulesInFull(app.views.class.rules)[1]}`,
    );
  return html`<button @click=${() => app.show(rules)}>The next hand has new rules</button>`;
}

/** @param {App} app */
function afterHand(app) {
  const { solo, hosted, phase } = app.views.class;
  if (solo) return afterPractice(app);
  if (hosted) return hosted.alone ? aloneFooter(app) : tableFooter(app, hosted);
  return phase === "results"
    ? readyButton(app, "Ready for the next hand")
    : html`<p class="centred muted" role="status">Waiting for the other tables to finish.</p>`;
}

/** @param {App} app */
export function botInSeat(app) {
  const { me, class: room } = app.views;
  if (!me.bot_has_seat || room.solo) return nothing;
  return html`
    <p class="problem bot-in-seat" role="status">
      A bot took your seat while you were away, so this hand does not count for you. You play at the next deal.
    </p>`;
}

/** @param {App} app */
export function stoppedScreen(app) {
  return page(
    html`
      <h2 class="headline">Your table was stopped</h2>
      <p>A fault in Pit stopped this table. No money moves at it, and you play again at the next deal.</p>`,
    afterHand(app),
  );
}

/** @param {App} app */
export function endedScreen(app) {
  return page(html`
    <div class="centred stack">
      <h2 class="headline">The class has ended</h2>
      ${finalBank({ ...app.views.me, ended: true })}
    </div>
    ${ownHonours(app)} ${identityReminder(app)} ${finalRecap(app)}`);
}

/**
 * @param {App} app
 * @param {string} label
 */
function readyButton(app, label) {
  const { ready, sitting_out } = app.views.me;
  if (sitting_out) {
    return html`
      ${problemLine(app)}
      <p class="centred" role="status">You are sitting the next hand out.</p>
      <button class="big primary" @click=${() => app.send({ type: "ready" })}>Deal me in after all</button>`;
  }
  return html`
    ${identityReminder(app)}
    ${problemLine(app)}
    <button class="big ${ready ? "chosen" : "primary"}" @click=${() => app.send({ type: "ready", ready: !ready })}>
      ${ready ? "✓ Ready. Waiting for the deal" : label}
    </button>`;
}

/** @param {App} app */
function sitOutButton(app) {
  const { me, class: room } = app.views;
  if (me.sitting_out || room.settings.dealing !== "instructor" || room.hosted || room.phase === "playing")
    return nothing;
  return html`<button class="quiet" @click=${() => app.send({ type: "sit_out" })}>Sit the next hand out</button>`;
}

/** @param {App} app */
function tablePicker(app) {
  const { me, open_tables, class: room } = app.views;
  if (room.settings.seating !== "chosen" || room.hosted || !open_tables?.tables) return nothing;
  const choose = (/** @type {number | null} */ table) => () => app.send({ type: "choose_table", table });
  return html`
    <section class="card stack">
      <h2>Pick a table</h2>
      ${open_tables.tables.map(({ number, names, free }) => {
        const mine = number === me.next_table;
        return html`
          <button class="table-choice ${mine ? "chosen" : ""}" ?disabled=${free < 1 && !mine} @click=${choose(number)}>
            <span class="spread">
              <span>Table ${number}</span>
              <span>${mine ? "✓ Yours" : free > 0 ? `${counted(free, "seat")} free` : "Full"}</span>
            </span>
            <small dir="auto">${names.join(", ")}</small>
          </button>`;
      })}
      <button @click=${choose(null)}>Open a new table</button>
      <p class="muted">If you pick none, you are seated where there is room.</p>
    </section>`;
}
