// What the Lessons tab asks of the server. `pit/web/lessons.py` answers.

/** @import { Heading } from "../../common/lesson-views.js" */

const BASE = "/console/lessons";
const UNREACHABLE =
  "Pit did not answer. Check that it is running and that you are signed in, then try again.";

/** @typedef {Heading & {text: string, notes: string, choices: string[], answer: string, plays: string}} Step */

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

/** @typedef {{plans: Plan[], max_upload_bytes: number}} Shelf */

/** @returns {Promise<Shelf>} */
export function fetchShelf() {
  return ask("");
}

/** @returns {Promise<{step: number, answers: string[]}>} */
export function fetchAnswers() {
  return ask("/answers");
}

/**
 * @param {File} file
 * @param {number} limit
 * @returns {Promise<{key: string, replaced: boolean}>}
 */
export function uploadPlan(file, limit) {
  const headers = { "Content-Type": "application/octet-stream" };
  return ask(`/upload?${new URLSearchParams({ file: file.name })}`, {
    method: "POST",
    headers,
    body: file.slice(0, limit + 1),
  });
}

/**
 * @param {"guide" | "handout" | "file"} page
 * @param {string} [plan] With none, it is the running lesson's guide, or the handout of the rules in force.
 */
export function addressOf(page, plan) {
  return `${BASE}/${page}${plan ? `?${new URLSearchParams({ plan })}` : ""}`;
}

/**
 * @param {string} path
 * @param {RequestInit} [request]
 */
async function ask(path, request) {
  const response = await fetch(BASE + path, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.message ?? UNREACHABLE);
}
