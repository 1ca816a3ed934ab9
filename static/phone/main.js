// The student's page: which screen to show, and the frame around it.

import { App } from "../common/app.js";
import { focusOn } from "../common/focus.js";
import { clock, dollars } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { CLOSING_MS } from "../common/room.js";
import { GAMES } from "../games/phone.js";
import { aloneScreen } from "./alone.js";
import { finalScreen } from "./final.js";
import { firstMinuteName, firstMinuteScreen, noteKnown, wantsFirstMinute } from "./first-minute.js";
import { holdCurtain } from "./hold.js";
import { tableScreen, watchingStrip } from "./hosted-table.js";
import { forgetGreeting, joinScreen } from "./join.js";
import { menu } from "./menu.js";
import { offlineCurtain, storeOfflinePage } from "./offline.js";
import { noteTable, openTablesScreen } from "./open-tables.js";
import { coaching, unseatedStrip } from "./practice.js";
import { questionScreen } from "./question.js";
import { followSharedReplay } from "./shared-replay.js";
import { rankInWords } from "./standing.js";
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
/** @type {number | undefined} */
let tableSeen;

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
  if (me.status !== "new") forgetGreeting();
  if (me.status !== "in") {
    focusOn("main", "Join");
    // Whoever joins again knows why they are at no table.
    noteTable(null);
    tableSeen = undefined;
    return html`${joinScreen(app)}${offlineCurtain(app)}`;
  }

  const { question } = me;
  const { hosted, settings } = room;
  if (hosted && hosted.number !== tableSeen) noteTable(hosted.number);
  // What was asked about one table must not be confirmed at another.
  if (tableSeen && hosted?.number !== tableSeen) app.dialog = null;
  tableSeen = hosted?.number;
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
  followSharedReplay(app);
  if (trading && play.seat) noteKnown(table.game);
  const seated = room.phase === "playing" && (me.seat || me.bot_has_seat);
  const free = !(seated || hosted || room.solo || room.phase === "countdown");

  /** @returns {[string, () => unknown]} Its name, and what draws it. */
  function screen() {
    if (room.phase === "ended") return ["End of the class", () => endedScreen(app)];
    if (question) return ["Question", () => questionScreen(app, question)];
    if (free && wantsFirstMinute(app)) return [firstMinuteName(app), () => firstMinuteScreen(app)];
    if (!hosted && settings.dealing === "tables") return ["Open tables", () => openTablesScreen(app)];
    if (!hosted && settings.dealing === "alone") return ["On your own", () => aloneScreen(app)];
    if (current && table.state === "stopped") return ["Table stopped", () => stoppedScreen(app)];
    if (trading && free && room.hand?.final === "leaders") return ["Calling", () => game.calling(play)];
    if (trading) return ["Trading", () => game.trading(play)];
    if (play && table.state === "settled") return ["Result", () => resultScreen(game, play)];
    if (room.phase === "countdown" || (room.phase === "playing" && me.seat))
      return ["Countdown", () => countdownScreen(app)];
    if (hosted?.alone) return ["On your own", () => aloneScreen(app)];
    return hosted ? ["Table", () => tableScreen(app, hosted)] : ["Lobby", () => lobbyScreen(app)];
  }
  const [name, draw] = screen();
  // Before it is drawn, so that a game can send the focus further in.
  focusOn("main", `${name} ${question?.step}`);
  const atTable = ["Trading", "Calling", "Result"].includes(name);
  const inPlay = atTable && trading;
  const [body, hold] = [draw(), inPlay && name === "Trading" ? holdCurtain(play) : nothing];

  return html`
    <div class="phone" ?inert=${app.dialog}>
      ${header(app, atTable ? play : undefined, inPlay ? game.heading(play) : null)}
      ${trading ? coaching(play) : nothing}
      ${name === "Trading" && free ? unseatedStrip(app) : nothing}
      ${trading && hosted && !play.seat && !me.bot_has_seat ? watchingStrip(app, hosted) : nothing}
      ${atTable ? botInSeat(app) : nothing}
      <main tabindex="-1" aria-label=${name}>${body}</main>
      ${hold}
    </div>
    ${!app.link.online || question || (free && !atTable) ? nothing : paused(app)}
    ${offlineCurtain(app)}`;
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
  const { me, table } = app.views;
  const rank = rankInWords(me) || "bank";
  // A question may cover the market in mid-hand, when the seat has the bank that the student knows.
  const bank_cents = (table.state === "playing" && me.seat ? me.seat : me).bank_cents;
  const middle = play ? (heading ? clock(heading.ends_ms - play.now_ms) : "Done") : "";
  const closing =
    play && heading?.ends_ms === play.table.bell_ms && heading.ends_ms - play.now_ms <= CLOSING_MS;
  return html`
    <header class="bar felt ${heading ? "" : "at-rest"}">
      <button class="who" @click=${() => app.show(menu)}>
        <b class="clipped" dir="auto">${me.name}</b><span class="clipped">${placeOf(app, play)}</span>
        <span class="help" aria-hidden="true">?</span><span class="unseen">Rules and menu</span>
      </button>
      <h1 class="time ${closing ? "closing" : ""}">${middle || html`<span class="unseen">Pit</span>`}</h1>
      <p class="worth">
        <b>${heading?.figure ?? dollars(bank_cents)}</b><span>${heading?.caption ?? rank}</span>
      </p>
    </header>`;
}

/**
 * @param {App} app
 * @param {Play | undefined} play
 */
function placeOf(app, play) {
  const { me, class: room } = app.views;
  const { hosted, hand, finished_hands } = room;
  if (room.solo) return "Practice";
  if (!play) return hosted && !hosted.alone ? `Table ${hosted.number}` : `Class ${room.code}`;
  // The class numbers hosted hands as they begin, wherever that is. A student counts their own.
  const inPlay = Number(room.phase === "playing");
  if (hosted?.alone) return `Hand ${Number(me.hands_played) + inPlay}`;
  if (hosted && !play.seat) return `Table ${hosted.number}`;
  if (hand?.final === "leaders") return play.seat ? "The final" : "Watching the final";
  if (!play.seat) return `Watching table ${play.table.number}`;
  const which = hand?.practice
    ? "practice"
    : `hand ${hosted ? finished_hands.length + inPlay : hand?.number}`;
  return `Table ${play.table.number} · ${which}`;
}

/** @param {App} app It lies over the market, so that no button moves. */
function paused(app) {
  const { hand, hosted } = app.views.class;
  if (!hand?.paused) return nothing;
  const carryOn = html`<button class="primary" @click=${() => app.send({ type: "start_hand" })}>Carry on</button>`;
  const wayOn = hosted?.host === app.views.me.id ? carryOn : " The host can carry on.";
  return html`
    <div class="curtain paused" role="alert">
      <p><b>Paused</b>${hand.paused.message}${hosted && hand.paused.reason !== "instructor" ? wayOn : nothing}</p>
    </div>`;
}
