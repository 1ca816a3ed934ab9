// The views of hosted tables. `pit/classroom/hosted/views.py` builds them.

/**
 * @typedef {object} HostedPlayer
 * @property {number} id
 * @property {string} name
 * @property {string | null} bot
 * @property {boolean} ready
 * @property {boolean} awaited The host cannot deal until they are ready.
 * @property {boolean} away
 */

/**
 * @typedef {object} OwnTable
 * @property {number} number
 * @property {number} host
 * @property {boolean} alone
 * @property {HostedPlayer[]} players
 * @property {{id: number, name: string}[]} watchers
 * @property {number} fewest_seats Bots make up this number.
 * @property {number} free
 * @property {string[]} choices The names of the rules that the host may pick.
 * @property {{id: number, rank: number, name: string, hands: number, profit_cents: number}[]} ranking
 * @property {number | null} replay_step
 */

/**
 * @typedef {object} ListedTable Where the instructor deals, it has only the first three.
 * @property {number} number
 * @property {string[]} names
 * @property {number} free
 * @property {number} host
 * @property {string} host_name
 * @property {string} rules_name
 * @property {"lobby" | "countdown" | "playing"} phase
 * @property {number} ready
 * @property {number} hands How many it has finished.
 */

/**
 * @typedef {object} HostedTablesView
 * @property {ListedTable[]} tables
 * @property {{reason: string, message: string} | null} paused
 * @property {boolean} past_deadline
 * @property {{name: string, rules: Record<string, unknown>}[]} allowed
 */

export {};
