// The student's page: which screen to show, and the frame around it.

import { App } from "../common/app.js";
import { focusOn } from "../common/focus.js";
import { clock, dollars, ordinal } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { GAMES } from "../games/phone.js";
import { finalScreen } from "./final.js";
import { holdCurtain } from "./hold.js";
import { joinScreen } from "./join.js";
import { menu } from "./menu.js";
import { offlineCurtain, storeOfflinePage } from "./offline.js";
import { coaching } from "./practice.js";
import { questionScreen } from "./question.js";
import { summaryOf } from "./summary.js";
import {
  botInSeat,
  countdownScreen,
  endedScreen,
  lobbyScreen,
  resultScreen,
  stoppedScreen,
} from "./waiting.js";

/** @import { PhoneGame, Play } from "./game.js" */

let wasTrading = false;
let wasClosed = false;
let handSeen = 0;

new App("phone", phone);

/** @param {App} app */
function phone(app) {
  const { me, table, class: room } = app.views;
  const [summary, closed] = [summaryOf(app), room.phase === "closed"];
  // A dialog that was open reads views that have now gone.
  if (closed && !wasClosed) app.show(null);
  wasClosed = closed;
  if (closed || (summary?.ended && me.status !== "in")) {
    focusOn("main", "Final");
    return finalScreen(app);
  }
  if (me.status !== "in") {
    focusOn("main", "Join");
    return html`${joinScreen(app)}${offlineCurtain(app)}`;
  }

  const { question } = me;
  storeOfflinePage(app);
  if (table.state === "playing") handSeen = table.hand;
  // The result of a hand that they neither played nor watched would tell a newcomer nothing.
  const involved = me.seat || me.bot_has_seat || handSeen === table.hand || table.state === "stopped";
  const current =
    involved && table.hand === room.hand?.number && me.hand === table.hand && room.phase !== "lobby";
  const game = current && table.market ? GAMES[table.game] : undefined;
  const play = game && playOf(app);
  const trading = play && table.state === "playing" && room.phase === "playing";
  // The deal must not be missed behind the menu, and a price pad has no use after the bell.
  if (Boolean(trading) !== wasTrading) app.dialog = null;
  if (trading && !wasTrading && table.side) app.say(`Your table plays ${play.rules.name}`, "done");
  wasTrading = Boolean(trading);

  /** @returns {[string, () => unknown]} Its name, and what draws it. */
  function screen() {
    if (room.phase === "ended") return ["End of the class", () => endedScreen(app)];
    if (question) return ["Question", () => questionScreen(app, question)];
    if (current && table.state === "stopped") return ["Table stopped", () => stoppedScreen(app)];
    if (trading) return ["Trading", () => game.trading(play)];
    if (play && table.state === "settled") return ["Result", () => resultScreen(game, play)];
    const dealing = room.phase === "countdown" || (room.phase === "playing" && me.seat);
    return dealing ? ["Countdown", () => countdownScreen(app)] : ["Lobby", () => lobbyScreen(app)];
  }
  const [name, draw] = screen();
  // Before it is drawn, so that a game can send the focus further in.
  focusOn("main", `${name} ${question?.step}`);
  const [body, hold] = [draw(), trading ? holdCurtain(play) : nothing];

  return html`
    <div class="phone" ?inert=${app.dialog}>
      ${header(app, question ? undefined : play, trading ? game.heading(play) : null)}
      ${trading ? coaching(play) : nothing} ${name === "Trading" || name === "Result" ? botInSeat(app) : nothing}
      <main tabindex="-1" aria-label=${name}>${body}</main>
      ${hold}
    </div>
    ${app.link.online ? paused(app) : offlineCurtain(app)}`;
}

/**
 * @param {App} app
 * @returns {Play}
 */
function playOf(app) {
  const { me, table, class: room } = app.views;
  const open = table.state === "playing" && !table.hold && !room.hand?.paused;
  const live = app.link.online && Boolean(me.seat) && open;
  const rules = (table.side === "B" ? room.hand?.split : room.hand?.rules) ?? room.rules;
  // A belief check puts the bell back by as long as it may last.
  const now_ms = table.hold?.closes_ms ?? app.link.now();
  return { app, table, market: table.market, seat: me.seat, rules, live, now_ms };
}

/**
 * @param {App} app
 * @param {Play | undefined} play
 * @param {ReturnType<PhoneGame["heading"]> | null} heading
 */
function header(app, play, heading) {
  const { me, class: room } = app.views;
  const hand = room.hand?.practice ? "practice" : `hand ${room.hand?.number}`;
  const place = room.solo
    ? "Practice"
    : play
      ? `${play.seat ? "Table" : "Watching"} ${play.table.number} · ${hand}`
      : `Class ${room.code}`;
  const rank = me.rank ? `${ordinal(me.rank)} of ${me.ranked}` : "bank";
  const middle = play ? (heading ? clock(heading.ends_ms - play.now_ms) : "Done") : "";
  return html`
    <header class="bar ${heading ? "" : "at-rest"}">
      <button class="who" @click=${() => app.show(menu)}>
        <b class="clipped" dir="auto">${me.name}</b><span class="clipped">${place}</span>
        <span class="help" aria-hidden="true">?</span><span class="unseen">Rules and menu</span>
      </button>
      <h1 class="time">${middle || html`<span class="unseen">Pit</span>`}</h1>
      <p class="worth">
        <b>${heading?.figure ?? dollars(me.bank_cents)}</b><span>${heading?.caption ?? rank}</span>
      </p>
    </header>`;
}

/** @param {App} app It lies over the market, so that no button moves. */
function paused(app) {
  const pause = app.views.class.hand?.paused;
  return pause
    ? html`<div class="curtain paused" role="alert"><p><b>Paused</b>${pause.message}</p></div>`
    : nothing;
}
