// The debrief's own page. The address names the beat, so a reload, Back or another hand keeps the place.

import { hasModifier } from "../common/gesture.js";
import { Link } from "../common/link.js";
import { html, nothing, render, repeatBy } from "../common/lit.js";
import { fetchWhenReady } from "../common/ready.js";
import { applyTheme, toggleTheme } from "../common/theme.js";
import { keepScreenAwake } from "../common/wake-lock.js";
import { beatsOf, slidesAddress } from "./beats.js";
import { slideActions, slideScreen, slidesNotice } from "./slide.js";
import { followVote, voteAt } from "./vote.js";

/** @import { Action } from "../common/actions.js" */
/** @import { Beat, Slide } from "./beats.js" */

const WAITING_POLL_MS = 400;
const SHOWING_POLL_MS = 3000;
/** @type {Record<string, string>} A presentation clicker sends the page keys. */
const SAME_KEYS = {
  arrowdown: " ",
  arrowright: " ",
  pagedown: " ",
  arrowup: "b",
  arrowleft: "b",
  pageup: "b",
};

const { code = "", topics = "", game = "" } = document.documentElement.dataset;
let status = { edition: "", progress: 0, running: false };
/** @type {{slides: Slide[] | null, of_any_topic: number} | undefined} Null slides could not be worked out. */
let deck;
/** @type {Beat[]} */
let beats = [];
let hasLeft = false;
// Only a vote needs the socket, and only the instructor can call one.
const link =
  "mayControl" in document.documentElement.dataset ? new Link({ role: "projector", code }, draw) : null;

/** A beat goes by its name, or a slide by its number from 1. One that has gone gives way to its topic's first. */
function place() {
  const wanted = location.hash.slice(1);
  const tests = [
    (/** @type {Beat} */ beat) => beat.name === wanted,
    (/** @type {Beat} */ beat) => beat.name === wanted.replace(/(-\d+)?(\.\w+)?$/, ""),
    (/** @type {Beat} */ beat) => beat.number === Math.min(Number(wanted), beats[beats.length - 1].number),
  ];
  return tests.map((test) => beats.findIndex(test)).find((found) => found >= 0) ?? 0;
}

/** @param {number} wanted */
function show(wanted) {
  if (beats[wanted]) history.replaceState(null, "", `#${beats[wanted].name}`);
  hasLeft = false;
}

/** @returns {Action[]} */
function actions() {
  const at = place();
  const storyEnd = beats.findIndex((beat) => beat.more);
  const moves = [
    { label: "Back", key: "b", run: () => show(at - 1) },
    { label: "Next", key: " ", run: () => beats[at].more || show(at + 1) },
    ...(storyEnd < 0 ? [] : [{ label: "More", key: "m", run: () => show(storyEnd + 1) }]),
    ...slideActions(code, beats[at]),
  ];
  return [...(beats.length ? moves : []), { label: "Close", key: "escape", run: leave }];
}

async function leave() {
  if (link?.views.class?.code === code) await followVote(link, undefined);
  // An instructor's projector would show the class that is open instead.
  if (status.running) location.assign(`/projector/${code}`);
  else hasLeft = true;
  draw();
}

function screen() {
  const [beat, inClass] = [beats[place()], link?.views.class?.code === code ? link : null];
  if (hasLeft) {
    const ways = html`<p><a href="/replay/${code}">Replay a hand</a> · <a href="/debrief/${code}">Show the slides again</a></p>`;
    return slidesNotice("This class is over", ways);
  }
  if (inClass) followVote(inClass, beat);
  if (beat) return slideScreen(beat, inClass && voteAt(inClass.views, beat));
  if (!deck)
    return slidesNotice(
      "Working out what happened",
      html`<progress aria-label="Analysis" value=${status.progress}></progress>`,
    );
  if (!deck.slides)
    return slidesNotice(
      "Pit could not analyse this class",
      html`<p>The window that Pit runs in says why. Every trade and every bank is safe.</p>`,
    );
  if (deck.of_any_topic)
    return slidesNotice(
      "These hands have nothing to say on that topic",
      html`<p><a href="/debrief/${code}">Show the whole debrief</a></p>`,
    );
  return slidesNotice(
    "There is nothing to debrief yet",
    html`<p>The slides appear here when a hand has finished. Practice and void hands do not count.</p>`,
  );
}

function draw() {
  const button = (/** @type {Action} */ { label, key, run, disabled }) => {
    const keys = { " ": "ArrowRight", b: "ArrowLeft", escape: "Escape" }[key] ?? key.toUpperCase();
    return html`<button aria-keyshortcuts=${keys} ?data-repeats=${" b".includes(key)} ?disabled=${disabled} @click=${() => run()}>${label}</button>`;
  };
  const page = html`<main>${screen()}</main><nav aria-label="Slides" @click=${draw}>${hasLeft ? nothing : repeatBy(actions(), "key", button)}</nav>`;
  render(page, /** @type {HTMLElement} */ (document.getElementById("app")));
}

/** Follows the analysis, and fetches the slides afresh when another hand or a new name changes them. */
async function watch() {
  const answer = await fetch(`/debrief/${code}/status`).catch(() => null);
  if (answer?.status === 404) return;
  const now = (answer?.ok && (await answer.json().catch(() => null))) || status;
  if (now.edition && now.edition !== status.edition) {
    const fetched = await fetchWhenReady(slidesAddress(code, topics, game), () => true).catch(() => null);
    if (fetched) [deck, beats] = [fetched, beatsOf(fetched.slides ?? [])];
    else now.edition = "";
    if (!hasLeft) show(place());
  }
  status = now;
  draw();
  setTimeout(watch, deck ? SHOWING_POLL_MS : WAITING_POLL_MS);
}

addEventListener("keydown", (event) => {
  const pressed = event.key.toLowerCase();
  const end = beats.findIndex((beat, at) => at >= place() && (beat.more || at === beats.length - 1));
  const hidden = [
    { key: "home", run: () => show(0) },
    { key: "end", run: () => show(end) },
    { key: "l", run: toggleTheme },
  ];
  const action = /** @type {Omit<Action, "label">[]} */ ([...actions(), ...hidden]).find(
    ({ key }) => key === (SAME_KEYS[pressed] ?? pressed),
  );
  const pressing = pressed === " " && event.target instanceof HTMLButtonElement;
  const scrolling = /arrow(up|down)/.test(pressed) && document.activeElement?.matches(".behind");
  if (!action || action.disabled || pressing || scrolling || hasModifier(event)) return;
  event.preventDefault();
  action.run();
  draw();
});
addEventListener("hashchange", draw);
// Going back can bring up the page as it was left.
addEventListener("pageshow", applyTheme);
applyTheme();
keepScreenAwake(true);
draw();
watch();
