// What the Roster tab, or the Course tab, knows. The server gives names only when they are asked for.

import { ask } from "../http.js";
import { sendFile } from "../uploads.js";

/** @import { App } from "../../common/app.js" */
/** @import { Command } from "../../common/views.js" */

/** @typedef {Record<"name" | "id" | "email" | "login" | "section" | "canvas_id", string>} Person */
/** @typedef {Record<"hands" | "actions" | "answers" | "profit_cents" | "score", number>} Effort */
/** @typedef {Person & Effort & {students: number[]}} Row */
/** @typedef {"matched" | "chosen" | "duplicate" | "unknown" | "nameless" | "left_out" | "banned"} Verdict */
/** @typedef {Effort & {student: number, name: string, typed: string, verdict: Verdict, row: number | null, why: string | null}} Player */
/** @typedef {{player: string, who: string, score: number | null, reason: string}} Unwritten */
/** @typedef {{rows: Row[], players: Player[], unwritten: Record<string, Unwritten[]>}} Names */
/** @typedef {{heading: string, samples: string[], role: string | null, guessed: boolean}} Column */

/**
 * What Pit made of a file. `pit/files/rosters/file.py` describes the fields.
 * @typedef {object} Upload
 * @property {File} file
 * @property {string | null} upload The token for `use_roster`, unless there is a problem.
 * @property {string | null} problem
 * @property {[string, string][]} labels Each role that a column can have, and its name.
 * @property {Column[]} columns
 * @property {string[]} notes
 * @property {Person[]} students
 * @property {string[]} sheets
 * @property {number} sheet
 * @property {Record<string, string>} top_lines
 * @property {number} header_line
 * @property {number} [adds] To a course's roster.
 * @property {number} [drops]
 */

/**
 * @typedef {object} ScoreReport What a class's report and a course's share.
 * @property {string} code
 * @property {string} [revision] A course's, which need not be sent again while it stands.
 * @property {number} max_upload_bytes
 * @property {number} enrolled
 * @property {Record<string, any>} rule
 * @property {Record<string, {points: number, target: number}>} [parts] A course's differ from class to class.
 * @property {string | null} warning To be read before a gradebook file is made.
 * @property {number[]} bands
 * @property {Record<string, {written: number, unwritten: number, match_by: string | null}>} gradebooks
 * @property {Pick<Names, "unwritten"> | null} names
 */

/** @typedef {ScoreReport & {edition: number, absent: number, verdicts: Partial<Record<Verdict, number>>, names: Names | null}} Report */

export const CLASS_REPORT = "/console/roster";
// No view tells of an ID that a student has just typed.
const STALE_MS = 4000;

const blank = (code = "", url = CLASS_REPORT) => ({
  code,
  url,
  /** The code of the course, if it is a course's report. */
  course: url === CLASS_REPORT ? "" : code,
  /** @type {ScoreReport | null} */
  report: null,
  showsNames: false,
  search: "",
  /** @type {Upload | null} */
  upload: null,
  /** @type {{file: File} | null} */
  reading: null,
  uploadProblem: "",
  problem: "",
});

export const tab = blank();
let latestRequest = 0;
let timer = 0;

// Names never wait behind another tab, to be shown by the next click.
addEventListener("hashchange", () => forget());

/** @type {(...source: Parameters<typeof blank>) => void} */
function forget(...source) {
  Object.assign(tab, blank(...source));
  latestRequest += 1;
  clearTimeout(timer);
}

/** @type {(app: App, code: string, url: string) => void} */
export function follow(app, code, url) {
  if (tab.code === code) return;
  forget(code, url);
  refresh(app);
}

/** @param {App} app */
export async function refresh(app) {
  const request = ++latestRequest;
  clearTimeout(timer);
  const query = new URLSearchParams(tab.showsNames ? "names" : "");
  if (tab.report?.revision && Boolean(tab.report.names) === tab.showsNames)
    query.set("has", tab.report.revision);
  const answer = await ask(`${tab.url}?${query}`).catch((error) => error);
  if (request !== latestRequest) return;
  tab.problem = answer instanceof Error ? answer.message : "";
  if (answer.code === tab.code) tab.report = answer;
  refreshLater(app);
  app.draw();
}

/** @param {App} app */
function refreshLater(app) {
  timer = setTimeout(
    () => (document.hidden || app.views.class.clock_rate ? refreshLater : refresh)(app),
    STALE_MS,
  );
}

/**
 * @param {App} app
 * @param {boolean} shown
 */
export function showNames(app, shown) {
  Object.assign(tab, { showsNames: shown, search: "" });
  if (!shown && tab.report) tab.report.names = null;
  app.draw();
  refresh(app);
}

/**
 * @param {App} app
 * @param {Command} command
 * @param {string} done
 */
export async function change(app, command, done, slow = false) {
  const { ok } = await app.send(command, { done, slow });
  if (tab.code) await refresh(app);
  return ok;
}

/**
 * Reads a file, or the same one again with the instructor's `choices`. Only the latest answer counts.
 * @param {App} app
 * @param {File} file
 * @param {Record<string, string>} [choices]
 */
export async function upload(app, file, choices) {
  const reading = { file };
  Object.assign(tab, { upload: choices ? tab.upload : null, uploadProblem: "", reading });
  app.draw();
  const limit = tab.report?.max_upload_bytes ?? file.size;
  const answer = await sendFile(`${tab.url}/upload`, file, limit, choices).catch((error) => error);
  if (tab.reading !== reading) return;
  const failed = answer instanceof Error;
  Object.assign(tab, {
    reading: null,
    uploadProblem: failed ? answer.message : "",
    upload: failed ? null : { ...answer, file },
  });
  app.draw();
}

/** @param {Person} person */
export function identifiers({ id, email, login }) {
  return [id, email || login].filter(Boolean).join(" · ");
}
