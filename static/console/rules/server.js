// What the rules editor asks of the server. `pit/web/rules.py` answers.

import { ask, post } from "../http.js";
import { sendFile } from "../uploads.js";

const BASE = "/console/rules";

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {boolean} common
 * @property {Record<string, unknown>} needs
 * @property {unknown} standard
 * @property {"switch" | "menu" | "number" | "text"} control
 * @property {string[]} words
 */

/** @typedef {{game: string, name: string, description: string} & Record<string, unknown>} NamedRules */

/**
 * @typedef {object} Catalogue
 * @property {{game: string, title: string, fields: Field[]}[]} games
 * @property {NamedRules[]} presets
 * @property {NamedRules[]} saved
 * @property {number} max_upload_bytes
 */

/**
 * @typedef {object} Preview
 * @property {import("../../common/views.js").RulesView} rules
 * @property {string} description
 * @property {number} students
 * @property {string} plan
 * @property {string} bots
 * @property {string | null} cannot_split Why these cannot be side B beside the next hand's rules.
 */

/** @typedef {{option: string, message: string}} Problem */

/** @returns {Promise<Catalogue>} */
export function fetchCatalogue() {
  return ask(BASE);
}

/**
 * @param {{values: Record<string, unknown>, students: string}} draft
 * @returns {Promise<{preview: Preview | null, problems: Problem[]}>}
 */
export function fetchPreview(draft) {
  return post(`${BASE}/preview`, "application/json", JSON.stringify(draft));
}

/**
 * @param {File} file
 * @param {number} limit
 * @returns {Promise<NamedRules>}
 */
export function readFile(file, limit) {
  return sendFile(`${BASE}/upload`, file, limit);
}

/** @param {Record<string, string>} values */
export function downloadUrl(values) {
  return `${BASE}/download?${new URLSearchParams(values)}`;
}
