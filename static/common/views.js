// The views that the server sends. `pit/classroom/views.py` and `pit/live/view_catalog.py` build them.

/**
 * @typedef {object} RulesView
 * @property {string} game
 * @property {string} title
 * @property {string} tagline
 * @property {string} name
 * @property {string[]} summary
 * @property {string[]} how_to_play
 * @property {string[]} twists
 * @property {Record<string, any>} options
 */

/**
 * @typedef {object} Settings
 * @property {string} title
 * @property {"aliases" | "typed"} names
 * @property {"automatic" | "chosen"} seating
 * @property {boolean} locked
 * @property {string} bot_level
 * @property {string} bot_pace
 * @property {boolean} solo_practice
 * @property {number} speed
 * @property {boolean} ask_identity
 * @property {boolean} programs
 * @property {"instructor" | "tables" | "alone"} dealing
 * @property {number | null} hands_each
 * @property {number | null} closes_at Seconds since the epoch.
 */

/** @typedef {string | number} Call A watcher's guess: a suit, or a sum. */
/** @typedef {{tallies: {call: Call, count: number}[], best: {student: number, name: string, ms: number} | null}} Calls */
/** @typedef {{title: string, reason: string, winners: {student: number, name: string, bot: string | null}[]}} Honour */

/**
 * @typedef {object} HandView
 * @property {number} number
 * @property {boolean} practice
 * @property {"leaders" | "rank" | null} final How it is seated, if it is a final.
 * @property {Calls | null} calls What those who watched a final called, after its bell.
 * @property {number[] | null} finalists Who will play, during the countdown to a final that the rest watch.
 * @property {{profit_cents: number, winners: {name: string, bot: string | null}[]} | null} won Who made most at a final's top table.
 * @property {boolean} void It was called off, before the bell or after it.
 * @property {boolean} struck It was called off after it had been paid.
 * @property {RulesView} rules
 * @property {RulesView | null} split
 * @property {{reason: string, message: string} | null} paused
 */

/**
 * @typedef {object} ClassView A class that is `closed` has its phase and nothing else.
 * @property {"closed" | "lobby" | "countdown" | "playing" | "results" | "ended"} phase
 * @property {string} code
 * @property {boolean} rehearsal
 * @property {Settings} settings
 * @property {number} max_name_length
 * @property {RulesView} rules
 * @property {RulesView | null} split What side B of a split room plays.
 * @property {{rules: RulesView, split: RulesView | null} | null} after_bell The next hand's, if they differ from those in play.
 * @property {HandView | null} hand
 * @property {number} clock_rate
 * @property {number[]} finished_hands
 * @property {Honour[]} honours Empty until the class has ended or played a final.
 * @property {boolean} [solo] On a phone that is practising, all the views are of its own private hand.
 * @property {import("./hosted-views.js").OwnTable | null} hosted At a hosted table, all the views are that table's.
 */

/** @typedef {{name: string, bot: boolean, program: boolean, away: boolean}} Player */

/**
 * @template [Market=any]
 * @typedef {object} TableView It is empty for a phone with no table, and a stopped or sealed table has no market.
 * @property {number} hand
 * @property {number} number
 * @property {string} game
 * @property {"A" | "B" | null} side
 * @property {boolean} matched Another table has the same cards.
 * @property {number} bell_ms
 * @property {number} round
 * @property {{reason: "beliefs" | "waiting", check?: number, closes_ms?: number} | null} hold
 * @property {"playing" | "settled" | "stopped"} state
 * @property {Player[]} players
 * @property {Market} market
 * @property {number} [ms] A hosted table's own clock, in the `floor` view.
 */

/**
 * @typedef {object} OwnView Unless its status is `in`, it has nothing else.
 * @property {"new" | "in" | "left" | "removed" | "banned"} status
 * @property {number} id
 * @property {string} name
 * @property {boolean} ready
 * @property {number} bank_cents
 * @property {number | null} rank
 * @property {number | null} previous_rank
 * @property {number} ranked
 * @property {boolean} sitting_out
 * @property {Call | null} call
 * @property {number | null} next_table
 * @property {string} rejoin_code
 * @property {boolean} identified
 * @property {number} hand
 * @property {import("./lesson-views.js").Question | null} question
 * @property {any} seat
 * @property {boolean} owes_belief
 * @property {boolean} bot_has_seat
 * @property {number} [hands_played] This and the next two are there when students deal their own hands.
 * @property {string | null} [cannot_play] Why they can start no more.
 * @property {number[]} [barred_from] The tables whose hosts have removed them.
 */

/**
 * @typedef {object} SummaryView A browser that is `new` or `moved` is no student, and has no name, bank or rank.
 * @property {OwnView["status"] | "moved" | "deleted"} status A class that is `deleted` has nothing else.
 * @property {string} code
 * @property {string} title
 * @property {boolean} ended
 * @property {number[]} finished_hands
 * @property {number} [hands_played]
 * @property {string} name
 * @property {number} bank_cents
 * @property {number | null} rank
 * @property {number} ranked
 */

/**
 * @typedef {object} StudentRow
 * @property {number} id
 * @property {string} name
 * @property {"in" | "left" | "removed" | "banned"} status
 * @property {string | null} bot A built-in bot's level, or "program".
 * @property {boolean} ready
 * @property {boolean} sitting_out
 * @property {boolean} away
 * @property {boolean} idle
 * @property {number | null} table
 * @property {boolean} watching They are at an open table without a seat.
 * @property {number} hands All that they have played for money.
 * @property {number} hands_played Those at hosted tables.
 * @property {number} average_cents
 * @property {number} bank_cents
 * @property {number | null} rank
 * @property {number | null} previous_rank Before the latest hand for money, if the instructor dealt it.
 */

/**
 * @typedef {object} PeopleView
 * @property {Record<string, StudentRow>} students
 * @property {{number: number, students: number[], bots: number}[]} next_tables
 * @property {number[]} finalists Those whom a final would seat at its one table. Empty if there can be none.
 * @property {number} callers How many have called the final.
 * @property {"bank" | "average"} ranked_by
 * @property {number} largest_table
 * @property {boolean} one_pit
 * @property {string | null} matching Which tables can be matched at the next deal, if its rules match any.
 * @property {Record<string, "A" | "B">} next_sides By table. It is empty if the next deal draws them afresh.
 * @property {number} usual_seconds
 * @property {number} longest_seconds
 */

/**
 * @typedef {object} JoinView
 * @property {string} code
 * @property {string | null} course
 * @property {boolean} is_default Whether a console that names no class gets this one.
 * @property {string} url
 * @property {string} address
 * @property {boolean} interrupted Whether the public address is down for the moment.
 * @property {number} to_scan_again How many students have not come back since the address changed.
 * @property {boolean} may_control
 */

/**
 * @typedef {object} Views Each screen gets the ones that it needs, and `class` last.
 * @property {ClassView} class
 * @property {OwnView} me
 * @property {SummaryView} [summary] For a phone that was in the class, and is not now.
 * @property {TableView} table
 * @property {{tables: import("./hosted-views.js").ListedTable[] | null}} [open_tables]
 * @property {import("./hosted-views.js").HostedTablesView} hosted_tables
 * @property {{may_change: boolean, has_changed: boolean, course: import("../course/own-results.js").Course | null}} address
 * @property {{runs_ended: number}} analysis
 * @property {JoinView} join
 * @property {PeopleView} people
 * @property {Record<string, TableView>} floor
 * @property {import("../console/views.js").ConsoleView} console
 * @property {import("./lesson-views.js").LessonView} lesson
 * @property {import("./lesson-views.js").QuickView} question
 * @property {import("./lesson-views.js").NotesView} notes
 */

/** @typedef {{type: string} & Record<string, unknown>} Command */
/** @typedef {{id: string, ok: boolean, code?: string, message?: string} & Record<string, any>} Answer */

export {};
