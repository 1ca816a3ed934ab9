// Numbers as people read them.

const GROUPED = new Intl.NumberFormat("en");

/** @param {number} value A number, with a real minus sign. */
export function number(value) {
  return `${value < 0 ? "−" : ""}${GROUPED.format(Math.abs(value))}`;
}

/** @param {number} value */
export function signed(value) {
  return `${value > 0 ? "+" : ""}${number(value)}`;
}

/** @param {number} cents `$12`, `$63.34` or `−$5`. */
export function dollars(cents) {
  const digits = cents % 100 ? 2 : 0;
  const amount = (Math.abs(cents) / 100).toLocaleString("en", { minimumFractionDigits: digits });
  return `${cents < 0 ? "−" : ""}$${amount}`;
}

/** @param {number} cents */
export function signedDollars(cents) {
  return `${cents > 0 ? "+" : ""}${dollars(cents)}`;
}

/** @param {number} ms `2:41`. It rounds up, so that a countdown shows 0:00 only when it is over. */
export function clock(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} ms Time gone, which rounds down, as on the debrief's slides. */
export function elapsed(ms) {
  return clock(ms - (ms % 1000));
}

/** @param {number} rank `1st`, `2nd`, `11th`. */
export function ordinal(rank) {
  const endings = /** @type {Record<string, string>} */ ({ one: "st", two: "nd", few: "rd" });
  return `${rank}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th"}`;
}

/**
 * `1 table`, `6 tables`.
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${number(count)} ${count === 1 ? noun : plural}`;
}

/** @param {string} code `KMXR 4HPT`, which is easier to copy than eight characters in a row. */
export function spacedCode(code) {
  return code.replace(/(.{4})(?=.)/g, "$1 ");
}

/**
 * What follows the name of a player that is not a person.
 * @param {string | boolean | null} bot A built-in bot's level, or "program".
 */
export function botLabel(bot) {
  return bot ? ` (${bot === "program" ? bot : "bot"})` : "";
}

/**
 * A player's name, with bots and programs always labelled. Anonymous trading gives no seat.
 * @param {import("./views.js").Player[]} players
 * @param {number | null} seat
 */
export function playerName(players, seat) {
  if (seat === null) return "someone";
  const { name, bot, program } = players[seat];
  return name + botLabel(program ? "program" : bot);
}

/**
 * `playerName` for a line that may lose its end. A program's label comes first, so no name can push it off.
 * @type {typeof playerName}
 */
export function clippableName(players, seat) {
  return seat !== null && players[seat].program
    ? `(program) ${players[seat].name}`
    : playerName(players, seat);
}

/** @param {number} seconds Since the epoch. `Fri 8 Jan, 17:00 GMT`, in this device's zone and language. */
export function dayAndTime(seconds) {
  /** @type {Intl.DateTimeFormatOptions} */
  const day = { weekday: "short", day: "numeric", month: "short" };
  return new Date(seconds * 1000).toLocaleString(undefined, {
    ...day,
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}
