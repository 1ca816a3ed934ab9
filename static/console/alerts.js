// What the instructor must know about before anything else.

import { counted } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { tablesOf } from "../common/room.js";
import { tunnelAlert } from "./tunnel.js";

/** @param {import("../common/app.js").App} app */
export function alerts(app) {
  const { console: server, people, class: room } = app.views;
  const stopped = tablesOf(app.views).filter((table) => table.state === "stopped");
  const nameOf = (/** @type {number} */ id) => people.students[id]?.name;
  const idle = html`
    <div class="spread wrapping">
      <span>This class has lain idle for ${counted(server.idle_hours ?? 0, "hour")}. Resume it, or start anew?</span>
      <span class="row">
        <button class="primary" @click=${() => app.send({ type: "new_class", course: server.course })}>Start a new class</button>
        <button @click=${() => app.send({ type: "open_class", code: room.code })}>Resume this one</button>
      </span>
    </div>`;
  const all = [
    app.link.online
      ? null
      : "The connection to Pit is lost. If its window was closed, start it again: nothing is lost.",
    server.problem,
    server.erasing && "Pit is erasing what you deleted. You can carry on meanwhile.",
    tunnelAlert(app),
    server.idle_hours === null ? null : idle,
    ...stopped.map(
      ({ number }) =>
        `A fault in Pit stopped table ${number}. No money moves there, and the other tables play on. ` +
        "The window that Pit runs in has the details.",
    ),
    ...server.flagged_pairs.map(
      ({ students, trades }) =>
        `${students.map(nameOf).join(" and ")} have traded with each other at absurd prices ${trades} times.`,
    ),
  ].filter(Boolean);
  return all.length
    ? html`<div class="stack" role="alert">${all.map((each) => html`<div class="problem">${each}</div>`)}</div>`
    : nothing;
}
