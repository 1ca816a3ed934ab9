// Before the deal.

import { botLabel, counted, number } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { handTitle, members, qrCode } from "../common/room.js";
import { briefRules, ruleLines } from "../common/rules.js";

/** @import { App } from "../common/app.js" */

const NAMES_SHOWN = 40;

/** @param {App} app */
export function lobbyScreen(app) {
  const { join, people, class: room } = app.views;
  const students = members(app.views);
  const ready = students.filter((student) => student.ready).length;
  const tally = {
    instructor: `${counted(people.next_tables.length, "table")} · ${number(ready)} ready`,
    tables: "Open a table on your phone, or join one",
    alone: "Each plays against bots",
  }[room.settings.dealing];
  const lines = briefRules(room);
  return html`
    <header class="lobby-top">
      <h1 class="figure">${room.rules.title}: ${room.rules.tagline}</h1>
      <pit-fit>
        <p class="muted">${room.rehearsal ? html`<span class="tag">Rehearsal</span>` : nothing} ${room.settings.title}</p>
      </pit-fit>
    </header>
    <div class="lobby ${lines.length > 4 ? "wordy" : ""}">
      <section class="card invitation" aria-label="How to join">
        <p class="muted">Scan with the Camera app</p>
        <div class="qr-box">${qrCode(join)}</div>
        <pit-fit class="address"><p>${breakableAtDots(join.address)}</p></pit-fit>
        <p class="code">${join.code}</p>
        ${room.settings.locked ? html`<p class="problem">Joining is locked. A rejoin code still works.</p>` : nothing}
      </section>
      <pit-fit class="arrivals">
        <p class="tally">
          <b>${number(students.length)}</b> in the pit
          <span class="muted">${students.length ? tally : "Scan the code to join"}</span>
        </p>
        ${join.may_control && !students.length ? html`<p class="muted">If it will not open on a phone, press C. The console says what to try.</p>` : nothing}
        ${room.hand?.void ? html`<p class="problem">${handTitle(room.hand)} was called off. ${room.hand.struck ? "Its money has been put back." : "No money moved."}</p>` : nothing}
        <ul class="plain-list names" aria-label="The latest arrivals">
          ${students
            .slice(-NAMES_SHOWN)
            .reverse()
            .map(
              ({ name, bot, ready }) => html`<li class=${ready ? "ready" : ""}>${name}${botLabel(bot)}</li>`,
            )}
        </ul>
        <section class="card rules" aria-label="The rules">${ruleLines(lines)}</section>
      </pit-fit>
    </div>`;
}

/** @param {string} address */
function breakableAtDots(address) {
  return address.split(".").map((part, index) => (index ? html`<wbr>.${part}` : part));
}
