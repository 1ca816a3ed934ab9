// Tables and students at a glance.

import { confirmFirst } from "../common/dialog.js";
import { counted, number } from "../common/format.js";
import { html, nothing, repeatBy } from "../common/lit.js";
import { hostedInPlay, isInHand, members, tablesOf } from "../common/room.js";
import { rehearsalButton } from "./rehearsal.js";
import { inputOf } from "./setting.js";
import { openStudent } from "./student.js";

/** @import { App } from "../common/app.js" */
/** @import { StudentRow } from "../common/views.js" */
/** @typedef {{title: string, side?: string | null, note?: string, students: StudentRow[], bots?: number, close?: () => void}} Group */

/** A larger group, such as the one pit, takes the whole width. */
const MOST_IN_A_COLUMN = 10;
const WANTING_ATTENTION = ["away", "idle", "not ready"];
/** @type {Record<string, string>} */
const FIRST_STEP = {
  tables: "Students scan the QR code, then open a table or join one. Its host deals.",
  alone: "Students open the link, and deal their own hands against bots.",
};

let search = "";
let onlyState = "";

/** @param {App} app */
export function tablesTab(app) {
  const { people, class: room } = app.views;
  if (!Object.keys(people.students).length)
    return isHosted(app)
      ? html`<p class="muted">Nobody has joined yet. ${FIRST_STEP[room.settings.dealing]}</p>`
      : emptyRoom(app);
  const states = members(app.views).map((student) => stateOf(app, student));
  if (!states.includes(onlyState)) onlyState = "";
  const wanted = (/** @type {StudentRow} */ student) =>
    `${student.name}\n${app.views.console.hidden_names[student.id] ?? ""}`
      .toLowerCase()
      .includes(search.trim().toLowerCase()) &&
    (!onlyState || stateOf(app, student) === onlyState);
  const shown = [...(isHosted(app) ? hostedGroups(app) : groups(app)), outOfTheClass(app)]
    .map((group) => ({ ...group, students: group.students.filter(wanted) }))
    .filter((group) => group.students.length);
  const find = (/** @type {Event} */ event) => (search = inputOf(event).value);
  const watchers = members(app.views).filter((student) => isWatching(app, student)).length;
  const maySeat = !isHosted(app) && room.phase !== "ended";
  const reshuffle = () => app.send({ type: "reshuffle" }, { done: "Reshuffled, from the next deal on." });
  return html`
    <section class="stack">
      <div class="spread wrapping">
        <div class="row headcount">
          <h2>${counted(states.length - watchers, "player")}${watchers ? ` · ${number(watchers)} watching` : ""}</h2>
          ${WANTING_ATTENTION.map((state) => stateFilter(state, states))}
        </div>
        <div class="row class-tools">
          <input type="search" aria-label="Find a student" placeholder="Find a student" .value=${search} @input=${find}>
          ${people.one_pit || !maySeat ? nothing : html`<button @click=${reshuffle}>Reshuffle</button>`}
          ${maySeat ? html`<button @click=${() => app.send({ type: "add_bots" })}>Add a bot</button>` : nothing}
        </div>
      </div>
      <div class="tables">${repeatBy(shown, "title", (group) => groupCard(app, group))}</div>
      ${shown.length ? nothing : html`<p class="muted">Nobody has a name like that.</p>`}
    </section>`;
}

/**
 * How many students are in a state. A press shows only them.
 * @param {string} state
 * @param {string[]} states Every student's.
 */
function stateFilter(state, states) {
  const count = states.filter((each) => each === state).length;
  const toggle = () => (onlyState = onlyState === state ? "" : state);
  return count
    ? html`<button class="filter" aria-pressed=${onlyState === state} @click=${toggle}>${number(count)} ${state}</button>`
    : nothing;
}

/** @param {App} app */
function emptyRoom(app) {
  const hasTaught = app.views.console.classes.some(({ rehearsal, hands }) => hands && !rehearsal);
  const firstTime = html`
    <h3>First time?</h3>
    <p>Bots can stand in for a class. Join them on your own phone, or just watch.</p>
    <div class="row">${rehearsalButton(app)}</div>`;
  return html`
    <section class="card stack empty">
      <h2>Nobody has joined yet</h2>
      <p>Students scan the QR code, and are seated as they come.</p>
      <p>Then deal hand by hand, or let a <a href="#lessons">lesson plan</a> lead you through the class.</p>
      <p class="muted">For a club or a make-up, let students deal their own hands, under <a href="#settings">Settings</a>.</p>
      ${hasTaught ? nothing : firstTime}
    </section>`;
}

/**
 * The tables of the hand in play, or else those of the next deal, and then everyone who is at none.
 * @param {App} app
 * @returns {Group[]}
 */
function groups(app) {
  const { people, class: room } = app.views;
  const everyone = Object.values(people.students);
  const playing = room.phase === "playing";
  /** @type {Group[]} */
  const tables = playing
    ? tablesOf(app.views).map(({ number, players, state, side, matched }, _, all) => {
        const students = everyone.filter((student) => student.table === number);
        const alone = !matched && all.some((table) => table.matched);
        const note = state !== "playing" ? state : alone ? "unmatched" : "";
        return { title: `Table ${number}`, side, note, students, bots: players.length - students.length };
      })
    : people.next_tables.map(({ number, students, bots }) => ({
        title: `Table ${number}`,
        side: people.next_sides[number],
        students: students.map((id) => people.students[id]),
        bots,
      }));
  const seated = new Set(tables.flatMap((table) => table.students));
  const rest = everyone.filter((student) => !seated.has(student));
  const unseated = rest.filter((each) => each.status === "in");
  if (leadersPlay(app)) return [...tables, { title: "Watching the final", students: unseated }];
  if (playing) return [...tables, { title: "Not in this hand", students: unseated }];
  return [
    ...tables,
    { title: "Sitting the next hand out", students: unseated.filter((each) => each.sitting_out) },
    { title: "Away, so not seated", students: unseated.filter((each) => !each.sitting_out) },
  ];
}

/** @param {App} app */
function leadersPlay(app) {
  return isInHand(app.views) && app.views.class.hand?.final === "leaders";
}

/** @type {(app: App, student: StudentRow) => boolean} */
function isWatching(app, { id, table, watching }) {
  return watching || (leadersPlay(app) && !table && !app.views.class.hand?.finalists?.includes(id));
}

/** @param {App} app */
function isHosted(app) {
  return app.views.class.settings.dealing !== "instructor" || hostedInPlay(app.views).length > 0;
}

/**
 * @param {App} app
 * @returns {Group[]}
 */
function hostedGroups(app) {
  const { hosted_tables, class: room } = app.views;
  const students = members(app.views);
  if (room.settings.dealing === "alone") return [{ title: "Students", students }];
  return [
    ...hosted_tables.tables.map((table) => ({
      title: `Table ${table.number}`,
      note: table.phase === "lobby" ? "" : "playing",
      students: students.filter((student) => student.table === table.number),
      close: () => askToClose(app, table),
    })),
    { title: "At no table", students: students.filter((student) => !student.table) },
  ];
}

/**
 * @param {App} app
 * @param {import("../common/hosted-views.js").ListedTable} table
 */
function askToClose(app, { number, host }) {
  const words = () => {
    const now = app.views.hosted_tables.tables.find((each) => each.number === number && each.host === host);
    if (!now) return `Table ${number} has closed, or has another host by now.`;
    const voided = now.phase === "lobby" ? "" : "Its hand is called off, and no money moves. ";
    const detail = `${voided}Its players go back to the list of tables.`;
    return { question: `Close table ${number}?`, detail, yes: "Close the table" };
  };
  confirmFirst(app, words, () => app.send({ type: "close_table", table: number, host }));
}

/**
 * @param {App} app
 * @returns {Group}
 */
function outOfTheClass(app) {
  const students = Object.values(app.views.people.students).filter((each) => each.status !== "in");
  return { title: "Out of the class", students };
}

/**
 * @param {App} app
 * @param {Group} group
 */
function groupCard(app, { title, side, note, students, bots, close }) {
  return html`
    <section class="card group ${students.length > MOST_IN_A_COLUMN ? "crowd" : ""}">
      <div class="spread"><h3>${title} ${side ? html`<span class="tag">Side ${side}</span>` : nothing}</h3><span class="muted">${note}</span></div>
      ${repeatBy(students, "id", (student) => {
        const state = stateOf(app, student);
        return html`
          <button class="student spread" @click=${() => openStudent(app, student.id)}>
            <bdi>${student.name}</bdi>
            ${student.bot === "program" ? html`<span class="tag">program</span>` : nothing}
            <span class="state ${state.replace(" ", "-")}">${state}</span>
          </button>`;
      })}
      ${bots ? html`<p class="muted">and ${counted(bots, "bot")} to fill the table</p>` : nothing}
      ${close ? html`<button class="quiet" @click=${close}>Close ${title.toLowerCase()}</button>` : nothing}
      ${hiddenNames(app, students)}
    </section>`;
}

/**
 * What removed students were called. It is folded, since the name may be why, and laptops get mirrored.
 * @param {App} app
 * @param {StudentRow[]} students
 */
function hiddenNames(app, students) {
  const names = app.views.console.hidden_names;
  const lines = students
    .filter(({ id }) => names[id])
    .map(({ id, name }) => html`<p>${name} was <b><bdi>${names[id]}</bdi></b></p>`);
  return lines.length ? html`<details><summary>Who they were</summary>${lines}</details>` : nothing;
}

/**
 * @param {App} app
 * @param {StudentRow} student
 * @returns {string}
 */
function stateOf(app, student) {
  const { id, status, bot, away, idle, ready, sitting_out, table, hands_played } = student;
  const { phase, settings } = app.views.class;
  const hosted = app.views.hosted_tables.tables.find(({ number }) => number === table);
  const playing = hosted ? hosted.phase !== "lobby" : phase === "playing";
  if (status !== "in") return status;
  if (bot && bot !== "program") return "bot";
  if (settings.dealing === "alone") return playing ? "playing" : counted(hands_played, "hand");
  if (phase === "ended") return "";
  if (away) return "away";
  if (isWatching(app, student)) return hosted ? "watching" : "";
  if (playing) return idle ? "idle" : "";
  if (settings.dealing === "tables" && (!hosted || hosted.host === id)) return hosted ? "host" : "";
  if (sitting_out) return "sitting out";
  return ready ? "ready" : "not ready";
}
