// Steps through the debrief. The address names the slide, so a reload, Back or another hand keeps the place.

import "../common/fit.js";
import "../common/gesture.js";
import { applyTheme, toggleTheme } from "../common/theme.js";
import { keepScreenAwake } from "../common/wake-lock.js";
import "./plots.js";

const WAITING_POLL_MS = 400;
const SHOWING_POLL_MS = 3000;

const { code, edition } = document.documentElement.dataset;
const slides = [...document.querySelectorAll("section")].filter((each) => each.matches(".slide"));
const names = slides.map(nameOf);
const closed = /** @type {HTMLElement} */ (document.querySelector(".closed"));
let running = "running" in document.documentElement.dataset;
let place = 0;
let tables = false;

const ACTIONS = {
  next: () => show(place + 1),
  back: () => show(place - 1),
  first: () => show(0),
  last: () => show(slides.length - 1),
  replay: () => location.assign(slides[place]?.querySelector("a")?.href ?? `/replay/${code}`),
  table: toggleTables,
  theme: toggleTheme,
  leave,
};

/** @type {Record<string, keyof typeof ACTIONS | undefined>} */
const KEYS = {
  arrowright: "next",
  arrowdown: "next",
  pagedown: "next",
  " ": "next",
  arrowleft: "back",
  arrowup: "back",
  pageup: "back",
  home: "first",
  end: "last",
  r: "replay",
  t: "table",
  l: "theme",
  escape: "leave",
};

/** @param {number} wanted */
function show(wanted) {
  if (!slides.length) return;
  place = Math.max(0, Math.min(slides.length - 1, wanted));
  for (const slide of slides) slide.hidden = slide !== slides[place];
  history.replaceState(null, "", `#${names[place]}`);
  closed.hidden = true;
  // A screen reader then reads the new title. Someone on the buttons keeps their place there.
  if (!document.activeElement?.closest("nav"))
    slides[place].querySelector("h1")?.focus({ preventScroll: true });
}

/**
 * `figgie-luck`, or `figgie-moments-2` for a topic's second slide. Another hand changes no slide's name.
 * @param {HTMLElement} slide
 * @param {number} index
 */
function nameOf({ dataset: { game, topic } }, index) {
  const alike = slides
    .slice(0, index + 1)
    .filter(({ dataset }) => dataset.game === game && dataset.topic === topic);
  return [game, topic, alike.length > 1 && alike.length].filter(Boolean).join("-");
}

/** A slide goes by its name, or by its number from 1. One that has gone gives way to its topic's first. */
function showAddressed() {
  const wanted = location.hash.slice(1);
  const name = [wanted, wanted.replace(/-\d+$/, "")].find((each) => names.includes(each));
  show(name ? names.indexOf(name) : (Number.parseInt(wanted, 10) || 1) - 1);
}

function toggleTables() {
  tables = !tables;
  for (const table of document.querySelectorAll(".behind")) {
    table.classList.toggle("unseen", !tables);
    table.setAttribute("tabindex", tables ? "0" : "-1");
  }
  document.body.classList.toggle("tables", tables);
  document.querySelector("[data-action=table]")?.setAttribute("aria-pressed", String(tables));
}

/** A page that frames the slides can cancel `debrief-close` on its frame, and close them its own way. */
function leave() {
  if (frameElement && !frameElement.dispatchEvent(new Event("debrief-close", { cancelable: true }))) return;
  if (running) return (top ?? window).location.assign(`/projector/${code}`);
  // An instructor's projector would show the class that is open instead.
  for (const section of document.querySelectorAll("section")) section.hidden = section !== closed;
  closed.querySelector("h1")?.focus();
}

/** Show the analysis's progress, and load the slides afresh when another hand or a new name changes them. */
async function watch() {
  const answer = await fetch(`/debrief/${code}/status`).catch(() => null);
  if (answer?.status === 404) return;
  const status = answer?.ok ? await answer.json().catch(() => null) : null;
  if (status?.edition && status.edition !== edition) return location.reload();
  running = status?.running ?? running;
  if (status) document.querySelector("progress")?.setAttribute("value", status.progress);
  setTimeout(watch, edition ? SHOWING_POLL_MS : WAITING_POLL_MS);
}

addEventListener("keydown", (event) => {
  const action = KEYS[event.key.toLowerCase()];
  const pressing = event.key === " " && event.target instanceof HTMLButtonElement;
  const scrolling = /Arrow(Up|Down)/.test(event.key) && document.activeElement?.matches(".behind");
  if (!action || pressing || scrolling || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  ACTIONS[action]();
});
for (const [name, action] of Object.entries(ACTIONS)) {
  document.querySelector(`[data-action=${name}]`)?.addEventListener("click", action);
}
addEventListener("hashchange", showAddressed);
// Going back can bring up the page as it was left.
addEventListener("pageshow", applyTheme);
applyTheme();
keepScreenAwake(!frameElement);
showAddressed();
window.focus();
watch();
