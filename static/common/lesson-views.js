// The views of a lesson. `pit/classroom/lessons/views.py` builds them. `text` and `notes` are HTML.

/** @import { Command } from "./views.js" */

/** @typedef {{name: string, alt: string}} Picture */

/**
 * @typedef {object} Shown What the room may see of the present step.
 * @property {number} step
 * @property {string} kind
 * @property {string} label
 * @property {string} title
 * @property {string} text
 * @property {Picture | null} picture
 * @property {boolean} asks
 * @property {string[]} choices
 * @property {{tallies: number[], answer: string} | null} result
 */

/** @typedef {Shown & {mine: string | null, max_length: number}} Question */

/** @typedef {Shown & {answered: number, picked: string[]}} Asked A step as the front of the room has it. */

/**
 * @typedef {object} QuickView
 * @property {(Asked & {about: string}) | null} current One that is `about` a slide is that slide's vote.
 * @property {Record<string, number[]>} votes The tallies of the slides' votes that have closed.
 */

/**
 * @typedef {object} Running
 * @property {string} lesson
 * @property {number} steps
 * @property {boolean} showing_hand
 * @property {number} hands
 * @property {number} hands_played
 * @property {boolean} practising Whether an extra hand would be for practice.
 * @property {string[]} topics
 * @property {string} game
 * @property {number} slide Which beat of a debrief step is up.
 * @property {{label: string, next: Command, back: Command | null, skip: Command}} moves
 */

/** @typedef {Asked & Running} LessonView It is empty when no lesson is running. */

/**
 * @typedef {object} PreviewView A step in the editor, with the rules that it would put in force.
 * @property {LessonView} lesson
 * @property {Partial<Pick<import("./views.js").Views["class"], "rules" | "split">>} class
 */

/** @typedef {{label: string, title: string, minutes: number, starts_at: number}} Heading */

/**
 * @typedef {object} NotesView When no lesson is running it has `stopped`, and nothing else.
 * @property {{run: number, lesson: string, step: number, title: string}[]} [stopped]
 * @property {string} notes
 * @property {(Heading & {visited: boolean})[]} outline
 * @property {number} late_minutes
 * @property {number} ends_at
 */

export {};
