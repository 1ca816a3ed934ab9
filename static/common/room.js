// What the console and the projector both read off the class.

import { counted, dayAndTime } from "./format.js";
import { html } from "./lit.js";

/** @import { Views } from "./views.js" */

/** @param {Views} views The students who are in the class, in the order that they came. */
export function members(views) {
  return Object.values(views.people.students).filter((student) => student.status === "in");
}

/** @param {Views} views The students, and not the bots, whose phones are connected. */
export function connected(views) {
  return members(views).filter((student) => !student.away && !student.bot);
}

/** @param {Views} views What the next hand will play, even while another is being played. */
export function nextRules(views) {
  const { rules, split } = views.class.after_bell ?? views.class;
  return { rules, split };
}

/** @param {Views} views Whether a hand is being dealt or played. */
export function isInHand(views) {
  return views.class.phase === "countdown" || views.class.phase === "playing";
}

/** @param {Views} views Whether students start their own hands, at open tables or alone. */
export function studentsDeal(views) {
  return views.class.settings.dealing !== "instructor" && views.class.phase !== "ended";
}

/** @param {Views} views Whether somebody may come at any hour to play alone. */
export function awaitsStudents(views) {
  return (
    views.class.settings.dealing === "alone" && studentsDeal(views) && !views.hosted_tables.past_deadline
  );
}

/** @param {Views} views Whether a hand of any other kind would now take a make-up's credit away. */
export function isPlayedMakeUp(views) {
  const { settings, hand, finished_hands } = views.class;
  const isOrdinaryAlready = hand && finished_hands.includes(hand.number);
  return settings.dealing === "alone" && finished_hands.length > 0 && !isOrdinaryAlready;
}

/** @param {Views} views The hosted tables at which a hand is being dealt or played. */
export function hostedInPlay(views) {
  return views.hosted_tables.tables.filter((table) => table.phase !== "lobby");
}

/** @param {import("./views.js").Settings} settings `3 hands each` and `until Fri 8 Jan, 17:00 GMT`, if they apply. */
export function limitsOf({ hands_each, closes_at }) {
  return [
    ...(hands_each ? [`${counted(hands_each, "hand")} each`] : []),
    ...(closes_at ? [`until ${dayAndTime(closes_at)}`] : []),
  ];
}

/** @param {Views} views The same for the front of the room, which also says when the deadline has passed. */
export function limitsNow(views) {
  return views.hosted_tables.past_deadline ? ["the deadline has passed"] : limitsOf(views.class.settings);
}

/** What the standings go by where `ranked_by` is `average`. `pit/classroom/ranking.py` has the reason. */
export const AVERAGE = "profit a hand, counting three extra hands at $0";

/** @param {Views} views The ranked students, best first. */
export function standings(views) {
  const ranked = Object.values(views.people.students).filter((student) => student.rank);
  return ranked.sort((one, other) => Number(one.rank) - Number(other.rank));
}

/** @param {Views} views The latest hand's tables. The floor can lag a moment behind the class. */
export function tablesOf(views) {
  return Object.values(views.floor).filter((table) => table.hand === views.class.hand?.number);
}

/** @param {import("./app.js").App} app Milliseconds to the deal, or to the last table's bell. */
export function timeLeft(app) {
  const bells = app.views.class.phase === "playing" ? tablesOf(app.views).map((table) => table.bell_ms) : [];
  return Math.max(0, ...bells) - app.link.now();
}

/** The end of a hand, which the screens mark. */
export const CLOSING_MS = 30_000;

/** @param {import("./views.js").HandView} hand */
export function handTitle(hand) {
  if (hand.final) return "The final";
  return hand.practice ? `Practice hand ${hand.number}` : `Hand ${hand.number}`;
}

/** @type {(code: string, isDefault: boolean) => string} */
export const consoleAddress = (code, isDefault) => (isDefault ? "/console" : `/console?class=${code}`);

/** @param {Views["join"]} join */
export function qrCode(join) {
  // The address in the query makes the browser fetch it again when the network changes.
  const source = `/join/${join.code}/qr.svg?for=${encodeURIComponent(join.address)}`;
  return html`<img class="qr" src=${source} alt="QR code for ${join.url}">`;
}
