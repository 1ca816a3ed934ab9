// What the lesson editor asks of the server. `pit/web/lesson_editor.py` answers.

import { ask, post } from "../../http.js";
import { sendFile } from "../../uploads.js";

/** @import { PreviewView } from "../../../common/lesson-views.js" */

const BASE = "/console/lessons/editor";
export const PREVIEW_PAGE = `${BASE}/preview`;

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {"line" | "markdown" | "lines" | "choices" | "number" | "menu" | "ticks" | "picture" | "rules"} control
 * @property {boolean} required
 * @property {string} standard
 * @property {string | null} only_with The field that must be filled in before this one is shown.
 * @property {{answer?: Field, percents?: Field}} beside What goes in the row of each choice.
 * @property {number} [longest] In characters.
 * @property {number} [fewest] Lines.
 * @property {number | null} [most] Lines.
 * @property {[string, string][]} [words] Each with its name.
 */

/** @typedef {{kind: string, label: string, shows: string, fields: Field[]}} Kind */
/** @typedef {{plan: Field[], kinds: Kind[], max_picture_bytes: number}} Forms */

/** @typedef {Record<string, any>} Section The plan's own fields, or a step's, by key and as typed. */
/** @typedef {Section & {steps: Section[]}} Plan */

/** @typedef {{plan: Plan, key: string, version: string}} Editing The key and version are of the plan to replace. */

/** @typedef {{step: number | null, key: string, option: string, message: string, is_blank: boolean}} Mistake */

/** @returns {Promise<Forms>} */
export function fetchForms() {
  return ask(BASE);
}

/** @type {(plan: string, copy: boolean) => Promise<Editing>} */
export function fetchDraft(plan, copy) {
  return ask(`${BASE}/draft?${new URLSearchParams({ plan, ...(copy && { copy: "" }) })}`);
}

/**
 * @param {Editing} editing
 * @param {number} step The one to preview.
 * @returns {Promise<{mistakes: Mistake[], starts_at: number[], preview: PreviewView | null}>} `starts_at` has
 *   each step's first minute, and then the end of the last.
 */
export function checkDraft(editing, step) {
  return post(`${BASE}/check`, "application/json", JSON.stringify({ ...editing, step }));
}

/** @type {(editing: Editing) => Promise<{key?: string, mistakes: Mistake[]}>} */
export function saveDraft(editing) {
  return post(`${BASE}/save`, "application/json", JSON.stringify(editing));
}

/** @type {(file: File, limit: number) => Promise<{name: string}>} */
export function uploadPicture(file, limit) {
  return sendFile(`${BASE}/picture`, file, limit);
}
