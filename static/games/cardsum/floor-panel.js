// The controls of a table that makes markets on request. They show whatever the student can do now.

import { focusOn } from "../../common/focus.js";
import { clippableName } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";
import { justGotWorse, noSeatWords } from "../../phone/buttons.js";
import { nudgeOn } from "../../phone/nudge.js";
import { button, lotsPicker, takeButton } from "./controls.js";
import { picker } from "./picker.js";
import { naming, requestInWords, stepInWords, twoWay, waitingFor } from "./words.js";

/** @import { Floor, MadeMarket, Play } from "./views.js" */
/** @import { Naming } from "./words.js" */

/**
 * @typedef {object} Scene
 * @property {string} id It changes when different buttons come under the thumb.
 * @property {string} title
 * @property {string} [call] What to announce, if the table needs this student.
 * @property {boolean} [timed] Whether a clock is running against this student.
 * @property {(guarded: boolean) => unknown} body
 */

let showing = { id: "", timed: false, changes: 0 };
/** @type {{hand: number, until_ms: number, fills: number} | null} The answer that was owed at the last draw. */
let owed = null;

/**
 * @param {Play} play
 * @param {Floor} floor
 */
export function floorPanel(play, floor) {
  const { id: step, title, call, timed = false, body } = sceneOf(play, floor);
  const id = `${play.table.hand} ${step}`;
  if (id !== showing.id) {
    // A turn must not be missed behind the tape, and the price pad has no use once the turn is over.
    if (timed || showing.timed) play.app.dialog = null;
    showing = { id, timed, changes: showing.changes + 1 };
  }
  tellOfTimeOut(play);
  const guarded = justGotWorse("floor", showing.changes) || play.app.notice?.kind === "pending";
  if (call) focusOn(".panel", String(showing.changes));
  const flash = nudgeOn("turn", call && id);
  return html`
    <section class="card panel ${call ? "wanted" : ""} ${flash ? "flash" : ""}" aria-label="Market" tabindex="-1">
      <p class="unseen" role="alert">${call ?? nothing}</p>
      <h2 class="clipped">${title}</h2>
      ${body(guarded)}
    </section>`;
}

/** @param {Play} play Call it on every draw. */
function tellOfTimeOut({ app, market, seat, table, now_ms }) {
  const [before, fills] = [owed, seat?.fills.length ?? 0];
  const owes = typeof seat?.floor?.answer === "number";
  owed = owes ? { hand: table.hand, until_ms: Number(market.deadline_ms), fills } : null;
  if (!owed && before?.hand === table.hand && before.fills === fills && now_ms >= before.until_ms)
    app.say("Time ran out, so you passed.", "refused");
}

/**
 * @param {Play} play
 * @param {Floor} floor
 * @returns {Scene}
 */
function sceneOf(play, floor) {
  const { market, seat, table } = play;
  const name = naming(table.players, seat?.seat, clippableName);
  const [choices, { open, called }] = [seat?.floor, floor];
  if (choices?.back) {
    const title = "You are being skipped";
    return { id: "back", title, call: title, body: (guarded) => comingBack(play, guarded) };
  }
  if (choices?.quote && called) {
    const asked = called.asker !== null && called.asker !== called.maker;
    const unasked = hasTurns(play) ? "Your turn to make a market" : "Make the market that you offered";
    const title = asked ? `${name(called.asker)} asks for your market` : unasked;
    const id = `quote ${floor.markets.length}`;
    return { id, title, call: title, timed: true, body: (guarded) => picker(play, floor, guarded) };
  }
  const title = stepInWords(name, floor, market.seats);
  if (open && choices?.answer === open.id) {
    const call = `${title}: ${twoWay(open)}. Sell, pass or buy.`;
    return {
      id: `answer ${open.id}`,
      title,
      call,
      timed: true,
      body: (guarded) => answering(play, open, guarded),
    };
  }
  if (seat && floor.closes_ms !== null) {
    return {
      id: `floor ${market.round}`,
      title: open ? `${twoWay(open)} · ${title}` : title,
      call: market.step === "floor" && choices?.done ? "The floor is open" : undefined,
      body: (guarded) => openFloor(play, floor, name, guarded),
    };
  }
  return { id: "wait", title, body: () => waiting(play, floor, name) };
}

/**
 * @param {Play} play
 * @param {MadeMarket} open
 * @param {boolean} guarded
 */
function answering(play, open, guarded) {
  /** @type {(type: "buy" | "sell", price: number, detail: string) => unknown} */
  const take = (type, price, detail) =>
    takeButton(play, type, { price, detail, guarded, command: { type, quote: open.id } });
  const pass = () =>
    play.app.send({ type: "pass", quote: open.id }, { pending: "Passing…", done: "You passed" });
  return html`
    <p class="two-way">${twoWay(open)}</p>
    ${lotsPicker(play)}
    <div class="answers">
      ${take("sell", open.bid, "sum will be lower")} ${button(play, { label: "Pass", key: "P", act: pass, guarded })}
      ${take("buy", open.ask, "sum will be higher")}
    </div>`;
}

/**
 * @param {Play} play
 * @param {Floor} floor
 * @param {Naming} name
 * @param {boolean} guarded
 */
function openFloor(play, floor, name, guarded) {
  const { app, seat, table } = play;
  const choices = seat?.floor;
  const others = [...table.players.keys()].filter((other) => other !== seat?.seat);
  const asks = others.map((other, place) => {
    const words = { pending: `Asking ${name(other)}…`, done: `You asked ${name(other)} for a market` };
    const state = floor.away.includes(other) ? "away" : floor.done.includes(other) ? "done" : "";
    return button(play, {
      label: others.length > 4 ? table.players[other].name : `Ask ${table.players[other].name}`,
      name: `Ask ${name(other)}`,
      detail: [table.players[other].program && "program", state].filter(Boolean).join(", "),
      key: String(place + 1),
      act: () => app.send({ type: "ask", seat: other }, words),
      off: !choices?.ask.includes(other),
      guarded,
    });
  });
  const offer = () =>
    app.send({ type: "offer" }, { pending: "Offering…", done: "You offered to make a market" });
  const done = () =>
    app.send({ type: "done" }, { pending: "Sending…", done: "You are done with this round" });
  const finished = choices?.done ? "I am done" : "✓ Done";
  return html`
    <p class="muted clipped">${floorNews(play, floor, name)}</p>
    <div class="asking ${others.length > 4 ? "many" : ""}">${asks}</div>
    <div class="choices">
      ${button(play, { label: "Offer a market", detail: "name your two prices", key: "O", act: offer, off: !choices?.offer, look: "big", guarded })}
      ${button(play, { label: finished, key: "D", act: done, off: !choices?.done, look: "primary big", guarded })}
    </div>`;
}

/**
 * @param {Play} play
 * @param {Floor} floor
 * @param {Naming} name
 */
function floorNews({ seat, table }, { requests, waiting, called, done, away }, name) {
  const place = requests.findIndex((request) => request.asker === seat?.seat);
  if (place > 0) return `Your request is number ${place + 1} in the queue`;
  if (requests.length) return `Next: ${requestInWords(name, requests[0])}`;
  if (waiting.length) return waitingFor(name, waiting);
  if (called) return requestInWords(name, called);
  if (seat?.floor?.offer && !seat.floor.ask.length && away.length < table.players.length - 1)
    return "You were away. Offer a market to trade again";
  if (seat?.floor?.done) return "Ask for a market, or say you are done";
  const busy = [...table.players.keys()].filter((other) => !done.includes(other) && !away.includes(other));
  return busy.length ? waitingFor(name, busy) : "Everyone is done";
}

/**
 * @param {Play} play
 * @param {boolean} guarded
 */
function comingBack(play, guarded) {
  const act = () => play.app.send({ type: "back" }, { pending: "Rejoining…" });
  return html`
    <p class="explanation">
      Your time ran out twice, so the table went on without you. Once you are back and have made a market, you
      can buy and sell again.
    </p>
    ${button(play, { label: "Rejoin the table", key: "R", act, look: "primary big", guarded })}`;
}

/**
 * @param {Play} play
 * @param {Floor} floor
 * @param {Naming} name
 */
function waiting(play, floor, name) {
  const { seat, table } = play;
  const rows = table.players.map(
    (_, each) => html`
      <li class="spread">
        <span class="clipped" dir="auto">${each === seat?.seat ? "You" : clippableName(table.players, each)}</span>
        <b>${doing(play, floor, each)}</b>
      </li>`,
  );
  return html`
    <p class="two-way ${floor.open ? "" : "muted"}">${floor.open ? twoWay(floor.open) : "? – ?"}</p>
    <ul class="plain-list roll-call ${rows.length > 4 ? "many" : ""}">${rows}</ul>
    <p class="muted clipped">${outlook(play, floor, name)}</p>`;
}

/**
 * @param {Play} play
 * @param {Floor} floor
 * @param {number} seat
 */
function doing({ market }, { called, open, waiting, passed, away }, seat) {
  if (away.includes(seat)) return "away";
  if (called?.maker === seat) return "quoting…";
  if (open?.maker === seat) return "quoted";
  if (waiting.includes(seat)) return "deciding…";
  if (passed.includes(seat)) return "passed";
  const trade = market.trades.find(
    (each) => each.quote === open?.id && [each.buyer, each.seller].includes(seat),
  );
  if (!trade) return "";
  return trade.buyer === seat ? "bought" : "sold";
}

/**
 * @param {Play} play
 * @param {Floor} floor
 * @param {Naming} name
 */
function outlook(play, { turns_left, requests }, name) {
  const { seat } = play;
  const upcoming = [...turns_left, ...requests.map((request) => request.maker)];
  if (!seat) return noSeatWords(play);
  if (upcoming[0] === seat.seat) return "You make the next market";
  if (upcoming.length) return `Next to quote: ${name(upcoming[0])}`;
  return `No more ${hasTurns(play) ? "turns" : "markets"} in this round`;
}

/** @param {Play} play */
function hasTurns(play) {
  return Boolean(play.rules.options.turns);
}
