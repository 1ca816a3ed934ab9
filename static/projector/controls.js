// Running the class from the projector. After the lobby, the controls show only while the mouse moves.

import { actionsNow } from "../common/actions.js";
import { hasModifier } from "../common/gesture.js";
import { beatNow, lessonBetweenHands } from "../common/lesson.js";
import { html } from "../common/lit.js";
import { askAction, quickQuestion } from "../common/quick-question.js";
import { consoleAddress, hostedInPlay, isInHand, tablesOf } from "../common/room.js";
import { recall, remember } from "../common/storage.js";
import { isDark, toggleTheme } from "../common/theme.js";
import { slideActions } from "../debrief/slide.js";
import { soundIsOn, soundIsUndecided, toggleSound } from "./sounds.js";
import { stage } from "./stage.js";

/** @import { Action } from "../common/actions.js" */
/** @import { App } from "../common/app.js" */

const SHOWN_MS = 3000;
const OFFER_MS = 15_000;
/** What a button's key and margins add to its width. */
const LETTERS_FOR_A_KEY = 6;
const FIRST_DEAL = "pit-first-deal";
/** @type {Record<string, number>} A presentation clicker sends the page keys. */
const STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

let shown = true;
let hiding = 0;

/** @param {App} app */
export function listenForKeys(app) {
  stage.onChange = () => app.draw();
  const showAWhile = () => {
    clearTimeout(hiding);
    shown = true;
    app.draw();
    hiding = setTimeout(() => {
      shown = false;
      app.draw();
    }, SHOWN_MS);
  };
  showAWhile();
  addEventListener("pointermove", showAWhile);
  addEventListener("keydown", (event) => {
    if (app.dialog || !app.views.people || hasModifier(event)) return;
    if (event.key === " " && event.target instanceof HTMLButtonElement) return;
    const action = available(app).find(({ key }) => key === event.key.toLowerCase());
    if (event.key in STEPS) stage.move(STEPS[event.key]);
    else if (event.key === "Escape" && stage.hasWall) stage.spotlight(null);
    else if (action && !action.disabled) action.run();
    else return showAWhile();
    event.preventDefault();
    app.draw();
  });
}

/** @param {App} app */
export function controls(app) {
  // A click must not take the focus, or the space bar would press this button again.
  const button = (/** @type {Action} */ { label, key, run, disabled }) => html`
    <button class=${key === "s" && offersSound(app) ? "offered" : ""} ?disabled=${disabled} @mousedown=${(/** @type {Event} */ event) => event.preventDefault()} @click=${() => run()}>
      ${label} <kbd>${key === " " ? "Space" : key.toUpperCase()}</kbd>
    </button>`;
  const starting =
    app.views.join.may_control &&
    app.views.class.phase === "lobby" &&
    stage.scene !== "hosted" &&
    !app.views.lesson?.step;
  const actions = available(app);
  const letters = actions.reduce((sum, { label }) => sum + label.length + LETTERS_FOR_A_KEY, 0);
  return html`
    <nav class="controls row ${shown || starting || offersSound(app) ? "shown" : ""}" style="--letters: ${letters}" aria-label="Controls">
      ${actions.map(button)}
    </nav>`;
}

/** @param {App} app From the first countdown until just after its deal, unless it has been decided. */
export function offersSound(app) {
  const { code, finished_hands } = app.views.class;
  if (!(isInHand(app.views) || hostedInPlay(app.views).length) || !soundIsUndecided()) return false;
  const deal = `${code} ${finished_hands.length}`;
  if (!recall(FIRST_DEAL)) remember(FIRST_DEAL, deal);
  const clocks = [app.link.now(), ...Object.values(app.views.floor).map(({ ms = 0 }) => ms)];
  return recall(FIRST_DEAL) === deal && Math.max(...clocks) < OFFER_MS;
}

/**
 * @param {App} app
 * @returns {Action[]}
 */
function available(app) {
  const root = document.documentElement;
  const { join, class: room } = app.views;
  const [quick, lesson] = [quickQuestion(app), lessonBetweenHands(app)];
  const [asked, beat] = [quick ?? lesson, !quick && beatNow(app)];
  const toConsole = [
    ...(asked?.asks && !asked.choices.length
      ? [{ label: "Answers", key: "a", run: () => openConsole(app, "#lessons") }]
      : []),
    { label: "Console", key: "c", run: () => openConsole(app, "") },
  ];
  const showsTables =
    stage.scene === "floor" && !quick && (!lesson || lesson.showing_hand) && tablesOf(app.views).length > 1;
  const nextTable = {
    label: stage.spotlit === null ? "Spotlight" : "Next table",
    key: "n",
    run: () => stage.nextTable(1),
  };
  const toWall = {
    label: "Wall",
    key: "w",
    run: () => stage.spotlight(null),
    disabled: stage.spotlit === null,
  };
  const pin = {
    label: stage.pinned ? "Unpin" : "Pin table",
    key: "p",
    run: () => stage.spotlight(stage.spotlit, !stage.pinned),
  };
  const season = {
    label: "Season",
    key: "o",
    run: () => location.assign(`/course/${join.course}/season?from=${room.code}`),
  };
  return [
    ...(join.may_control
      ? [...actionsNow(app), ...(quick || !room.hand ? [] : askAction(app)), ...toConsole]
      : []),
    ...(beat ? slideActions(room.code, beat) : []),
    ...(join.course && !lesson && !isInHand(app.views) ? [season] : []),
    ...(showsTables ? [nextTable, stage.hasWall ? toWall : pin] : []),
    {
      label: soundIsOn() ? "Mute" : offersSound(app) ? "Turn on sound" : "Sound",
      key: "s",
      run: toggleSound,
    },
    { label: isDark() ? "Light" : "Dark", key: "l", run: toggleTheme },
    {
      label: "Full screen",
      key: "f",
      run: () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.()),
    },
  ];
}

/**
 * The window's name tells the console that the class may be looking.
 * @param {App} app
 * @param {string} tab
 */
function openConsole(app, tab) {
  const { code, is_default } = app.views.join;
  if (!window.name.startsWith("pit-projector")) window.name = `pit-projector${is_default ? "" : code}`;
  location.assign(consoleAddress(code, is_default) + tab);
}
