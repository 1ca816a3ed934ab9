// The instructor's choices that are not rules. Each takes effect as it is changed.

import { confirmFirst } from "../common/dialog.js";
import { html, nothing } from "../common/lit.js";
import { isPlayedMakeUp } from "../common/room.js";
import { SAVING, setting } from "./setting.js";
import { signInsCard } from "./sign-ins.js";

/** @import { App } from "../common/app.js" */
/** @import { Settings } from "../common/views.js" */

const ASK_END_MAKE_UP = {
  question: "Turn this make-up into an ordinary class?",
  detail:
    "After one hand that is not played alone, it no longer stands in for a missed class, so those who have " +
    "played it lose that credit. To keep it, start a new class instead.",
  yes: "Change who deals",
  careful: true,
};

/** @param {App} app */
export function settingsTab(app) {
  const { settings } = app.views.class;
  const configure = async (/** @type {Partial<Settings>} */ change) => {
    const send = () => app.send({ type: "configure", ...change }, SAVING);
    return change.dealing && isPlayedMakeUp(app.views) ? confirmFirst(app, ASK_END_MAKE_UP, send) : send();
  };

  /** @type {(key: keyof Settings, legend: string, options: [unknown, string][], more?: unknown) => unknown} */
  const choice = (key, legend, options, more = nothing) => html`
    <fieldset class="card">
      <legend>${legend}</legend>
      ${options.map(
        ([value, label]) => html`
          <label class="check">
            <input type="radio" name=${key} ${setting(app, settings[key] === value, () => configure({ [key]: value }))}>
            ${label}
          </label>`,
      )}
      ${more}
    </fieldset>`;

  return html`
    <div class="settings">
      <label class="card field">
        <b>Class title</b>
        <input maxlength="60" placeholder="Such as FIN 301" ${setting(app, settings.title, (title) => configure({ title }))}>
        <span class="muted">It is shown on the projector and in the report.</span>
      </label>
      ${choice(
        "dealing",
        "Who deals",
        [
          ["instructor", "You do, at every table at once"],
          ["tables", "Open tables: students host their own"],
          ["alone", "On your own: each plays bots when they like"],
        ],
        settings.dealing === "instructor"
          ? nothing
          : html`<p>Set the number of hands and a deadline under <a href="#class">Class</a>.</p>`,
      )}
      ${choice("names", "Names", [
        ["aliases", "Everyone gets an alias, like Amber Fox"],
        ["typed", "Students type a name for the class to see"],
      ])}
      ${choice("seating", settings.dealing === "instructor" ? "Seating" : "Seating, when you deal", [
        ["automatic", "Pit seats everyone"],
        ["chosen", "Students pick a table, or open one"],
      ])}
      ${choice("solo_practice", "Between hands", [
        [false, "Students wait for the deal"],
        [true, "Students may practise alone against bots"],
      ])}
      ${choice("bot_level", "New bots", [
        ["steady", "Steady: hard to exploit, easy on beginners"],
        ["noise", "Noise: trade on whims"],
        ["counter", "Counter: value the cards they hold"],
        ["reader", "Reader: read the others, and play to win"],
      ])}
      ${choice("bot_pace", "Bots' pace", [
        ["slow", "Slow: about 3 seconds a move"],
        ["human", "Human: 1 to 3 seconds"],
        ["fast", "Fast: about a second"],
      ])}
      ${choice(
        "programs",
        "Programs",
        [
          [false, "No programs: any that have joined are removed"],
          [true, "Students may bring bots that they have written"],
        ],
        settings.programs ? programCommand(app) : nothing,
      )}
      ${signInsCard(app)}
      ${folderCard(app)}
    </div>`;
}

/** @param {App} app */
function programCommand(app) {
  return html`
    <div class="field program-command">
      <span>Give them this to run on their own computers:</span>
      <code>pit bot my_bot.py:MyBot --join ${app.views.join.url}</code>
      <span class="muted">A program is labelled, moves at the bots' pace and gets no grade.</span>
    </div>`;
}

/** @param {App} app */
function folderCard(app) {
  if (!app.views.console.folders) return nothing;
  const { open, others } = app.views.console.folders;
  return html`
    <div class="card field folders">
      <b>Where your classes are kept</b>
      <code>${open}</code>
      <span class="muted">To back them up, stop Pit and copy this folder.</span>
      ${others.map(
        (other) => html`
          <span>Another copy of Python has left classes in this folder. To see them, start Pit with it as <code>--data</code>.</span>
          <code>${other}</code>`,
      )}
    </div>`;
}
