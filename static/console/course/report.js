// What the Course tab is told. `pit/files/exports/grade_views.py` builds it.

/** @import { Person, Player, ScoreReport, Unwritten } from "../roster/report.js" */

/**
 * @typedef {object} CourseClass
 * @property {string} code
 * @property {string} title
 * @property {number} opened_at
 * @property {"automatic" | "everyone" | "section" | "make_up" | "nobody"} counts_for What the instructor chose.
 * @property {string} section
 * @property {"graded" | "make_up" | "not_graded"} kind What comes of that choice.
 * @property {string[]} sections None means everyone.
 * @property {number} came
 * @property {number} absent
 */

/** @typedef {"came" | "absent" | "made_up" | "typed" | "excused" | "not_yet_enrolled" | "not_due"} Status */
/** @typedef {[student: number, name: string, chosen: boolean]} PlayedAs */
/** @typedef {[status: Status, score: number | null, dropped: boolean, partner: number | null, players: PlayedAs[]]} Cell */
/** @typedef {Person & {person: string, dropped: boolean, score: number | null, cells: Cell[]}} CourseRow */
/** @typedef {Player & {code: string, person: string, classes: number}} Unmatched */

/**
 * @typedef {object} OfCourse
 * @property {string} title
 * @property {number} people
 * @property {number} to_resolve
 * @property {string[]} sections
 * @property {CourseClass[]} classes
 * @property {{rows: CourseRow[], players: Unmatched[], unwritten: Record<string, Unwritten[]>} | null} names
 */
/** @typedef {ScoreReport & OfCourse} CourseReport */

/** @param {Pick<CourseClass, "opened_at">} meeting `8 Jan`. */
export function dayOf({ opened_at }) {
  return new Date(opened_at * 1000).toLocaleDateString(undefined, { day: "numeric", month: "short" });
}

/** @param {CourseClass} meeting */
export function audienceOf({ kind, sections }) {
  return sections.join(" and ") || { graded: "Everyone", make_up: "Make-up", not_graded: "No grade" }[kind];
}

/** @param {CourseClass} meeting Its day alone would not tell two sections' apart. */
export function labelOf(meeting) {
  return `${dayOf(meeting)} · ${meeting.title || meeting.code}`;
}
