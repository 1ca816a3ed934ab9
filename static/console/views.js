// The view that only the console is sent. `pit/live/server_views.py` builds most of it.

/**
 * @typedef {object} StoredClass
 * @property {string} code
 * @property {string} title
 * @property {number} opened_at
 * @property {boolean} rehearsal
 * @property {boolean} ended
 * @property {number} students
 * @property {number} hands
 */

/**
 * @typedef {object} StoredCourse
 * @property {string} code
 * @property {string} title
 * @property {string[]} classes Their codes, the oldest first.
 * @property {{invitation: string, label: string, used: boolean}[]} invitations
 */

/**
 * @typedef {object} NetworkView
 * @property {string} address
 * @property {{name: string, address: string}[]} choices
 * @property {string | null} public_url
 * @property {boolean} only_this_computer
 * @property {boolean} reached
 * @property {import("./tunnel.js").TunnelView | null} tunnel
 */

/**
 * @typedef {object} ConsoleView
 * @property {boolean} is_owner Otherwise its sign-in is limited to one course, and it is told of nothing else.
 * @property {NetworkView} network
 * @property {StoredCourse[]} courses
 * @property {string | null} course The code of this class's.
 * @property {StoredClass[]} classes
 * @property {string[]} open_classes The codes that phones may join, with the default class's first.
 * @property {Record<string, string>} hidden_names What removed students were called, by id.
 * @property {{students: number[], trades: number}[]} flagged_pairs
 * @property {{open: string, others: string[]} | null} folders Where classes are stored.
 * @property {string | null} real_class The code of the class that waits for a rehearsal to end.
 * @property {boolean} erasing Whether something that was deleted is still on the disk.
 * @property {number | null} idle_hours
 * @property {string | null} problem
 */

export {};
