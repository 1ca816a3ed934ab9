// Keeping a student from a trade that they did not mean.

const GUARD_MS = 600;

/** @type {Map<string, {cost: number, seenAt: number, worseAt: number}>} */
const buttons = new Map();

/**
 * Whether a button should ignore taps, because what it costs has just gone up. Call it on every draw.
 * @param {string} button
 * @param {number} cost The price for a purchase, and minus the price for a sale.
 */
export function justGotWorse(button, cost) {
  const [last, now] = [buttons.get(button), performance.now()];
  const worse = last && cost > last.cost && now - last.seenAt < GUARD_MS * 2;
  const worseAt = worse ? now : (last?.worseAt ?? -GUARD_MS);
  buttons.set(button, { cost, seenAt: now, worseAt });
  return now - worseAt < GUARD_MS;
}
