// What the Lessons tab asks of the server. `pit/web/lessons.py` answers.

import { ask } from "../http.js";
import { sendFile } from "../uploads.js";
import { inThisClass } from "../window.js";

/** @import { Heading, Picture } from "../../common/lesson-views.js" */

const BASE = "/console/lessons";

/** @typedef {Heading & {text: string, picture: Picture | null, notes: string, choices: string[], answer: string, plays: string}} Step */

/**
 * @typedef {object} Plan
 * @property {string} key
 * @property {boolean} own
 * @property {string} title
 * @property {string} level
 * @property {number} minutes
 * @property {string} summary
 * @property {string[]} goals
 * @property {string} preparation
 * @property {string} homework
 * @property {Step[]} steps
 */

/** @typedef {{plans: Plan[], max_upload_bytes: number}} Library */

/** @returns {Promise<Library>} */
export function fetchLibrary() {
  return ask(BASE);
}

/** @returns {Promise<{step: number, answers: string[]}>} */
export function fetchAnswers() {
  return ask(`${BASE}/answers`);
}

/**
 * @param {File} file
 * @param {number} limit
 * @param {boolean} replace Without it, the title of a plan that is in the way comes back as `taken`.
 * @returns {Promise<{key: string, replaced: boolean, taken?: string}>}
 */
export function uploadPlan(file, limit, replace) {
  return sendFile(`${BASE}/upload`, file, limit, replace ? {} : { ask: "" });
}

/**
 * @param {"guide" | "handout" | "file"} page
 * @param {string} [plan] With none, it is the running lesson's, or else the handout of the rules in force.
 */
export function addressOf(page, plan) {
  return inThisClass(`${BASE}/${page}${plan ? `?${new URLSearchParams({ plan })}` : ""}`);
}
