// Hands that students deal: the limits on them, the rules that hosts may pick, and the link to share.

import { html, nothing, repeatBy } from "../common/lit.js";
import { awaitsStudents, studentsDeal } from "../common/room.js";
import { fetchCatalogue } from "./rules/server.js";
import { SAVING, setting } from "./setting.js";
import { switchClass } from "./switch-class.js";

/** @import { App } from "../common/app.js" */
/** @import { Catalogue } from "./rules/server.js" */

const MOST_HANDS = 100;

/** @type {Catalogue | Error | null} */
let known = null;

/** @param {App} app For the Class tab. */
export function dealingPanel(app) {
  if (!studentsDeal(app.views)) return nothing;
  const { dealing, hands_each, closes_at } = app.views.class.settings;
  const configure = (/** @type {object} */ change) => app.send({ type: "configure", ...change }, SAVING);
  const setDeadline = (/** @type {string} */ local) =>
    configure({ closes_at: local ? new Date(local).getTime() / 1000 : null });
  return html`
    <section class="card stack" aria-label="Hands that students deal">
      <div class="row limits">
        <label class="field">
          <b>Hands each</b>
          <input type="number" min="1" max=${MOST_HANDS} placeholder="No limit" ${setting(app, hands_each, (hands) => configure({ hands_each: hands }))}>
        </label>
        <label class="field">
          <b>No hand starts after</b>
          <input type="datetime-local" max="2200-01-01T00:00" ${setting(app, closes_at && localTime(closes_at), setDeadline)}>
        </label>
      </div>
      ${dealing === "alone" ? linkToShare(app) : allowedRules(app)}
    </section>`;
}

/** @param {number} seconds As a `datetime-local` field holds it. */
function localTime(seconds) {
  const utc = new Date(seconds * 1000);
  return new Date(utc.getTime() - utc.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/**
 * For students who play alone, sending them the link comes first.
 * @param {App} app
 * @returns {import("../common/actions.js").Action[]}
 */
export function copyingTheLink(app) {
  if (!awaitsStudents(app.views) || app.views.hosted_tables.paused) return [];
  const run = async () => {
    try {
      await navigator.clipboard.writeText(app.views.join.url);
      app.say("The link is copied. Paste it into a message to your students.", "done");
    } catch {
      app.say("This browser would not copy it. The link is under Class.", "refused");
    }
  };
  return [{ label: "Copy the link", key: "copy", run }];
}

/**
 * A make-up may stay open for days, so the console is often on it when the next meeting begins.
 * @param {App} app
 * @returns {import("../common/actions.js").Action[]}
 */
export function afterMakeUp(app) {
  const { class: room, join } = app.views;
  if (room.settings.dealing !== "alone" || !studentsDeal(app.views)) return [];
  const run = () => switchClass(app, { type: "new_class", course: join.course });
  return [{ label: "Start a new class", key: "n", run }];
}

/** @param {App} app */
function linkToShare(app) {
  return html`
    <div class="field shared-link">
      <b>The link to send to students</b>
      <code>${app.views.join.url}</code>
    </div>
    <p class="problem">
      <b>Pit has to stay running and reachable until everyone has played.</b> Leave this computer on, open and
      online. ${howFarItReaches(app)}
    </p>
    ${app.views.class.settings.ask_identity ? nothing : html`<p>To grade it, ask for IDs under <a href="#roster">${app.views.console.course ? "Course" : "Roster"}</a> before you send the link.</p>`}`;
}

/** @param {App} app */
function howFarItReaches(app) {
  const { tunnel, public_url } = app.views.console.network;
  if (tunnel?.state !== "up")
    return public_url
      ? ""
      : "This link works only on this computer's own network. For students elsewhere, get a public address first.";
  return tunnel.kind === "named"
    ? ""
    : "This address may change if Pit restarts or the connection drops, and then you must send the new link.";
}

/** @param {App} app */
function allowedRules(app) {
  const { allowed } = app.views.hosted_tables;
  const own = app.views.class.rules.name;
  return html`
    <details @toggle=${() => loadRules(app)}>
      <summary>Hosts can pick: ${[...new Set([own, ...allowed.map(({ name }) => name)])].join(", ")}</summary>
      ${known instanceof Error ? html`<p class="problem" role="alert">${known.message}</p>` : nothing}
      ${known && "games" in known ? rulesByGame(app, known) : nothing}
      ${known ? nothing : html`<p class="muted" role="status">Loading the rules…</p>`}
      <p class="muted">To offer rules of your own, save them under <a href="#rules">Rules</a>.</p>
    </details>`;
}

/**
 * @param {App} app
 * @param {Catalogue} catalogue
 */
function rulesByGame(app, { games, presets, saved }) {
  const listed = [...presets, ...saved].map(({ name, description: _, ...rules }) => ({ name, rules }));
  const { allowed } = app.views.hosted_tables;
  // Rules that have been deleted since they were allowed can still be taken off.
  const all = [...listed, ...allowed.filter(({ name }) => !listed.some((each) => each.name === name))];
  const checkbox = (/** @type {typeof all[0]} */ choice) => {
    const save = (/** @type {boolean} */ on) =>
      app.send({ type: "allow_rules", ...choice, allowed: on }, SAVING);
    const isOn = allowed.some(({ name }) => name === choice.name);
    return html`<label class="check"><input type="checkbox" ${setting(app, isOn, save)}>${choice.name}</label>`;
  };
  return games.map(({ game, title }) => {
    const own = all.filter(({ name, rules }) => rules.game === game && name !== app.views.class.rules.name);
    return html`<div class="allowed-rules" role="group" aria-label=${title}><h3>${title}</h3>${repeatBy(own, "name", checkbox)}</div>`;
  });
}

/** @param {App} app */
async function loadRules(app) {
  known = await fetchCatalogue().catch((error) => error);
  app.draw();
}
