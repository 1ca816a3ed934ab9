// Fetching what the server has to work out first.

/**
 * Asks until the answer is no longer 202. Gives null if it stops being `wanted`, and throws an error whose
 * message is fit to show if it is refused.
 * @param {string} address
 * @param {number} pollMs The usual wait. Each is varied, so that a hall of phones does not ask in step.
 * @param {() => boolean} wanted
 * @returns {Promise<any>}
 */
export async function fetchWhenReady(address, pollMs, wanted) {
  while (wanted()) {
    const response = await fetch(address).catch(() => null);
    if (response && response.status !== 202) {
      const body = await response.json().catch(() => null);
      if (!wanted()) break;
      if (response.ok && body) return body;
      throw new Error(body?.message ?? "Pit could not work this out. The window that it runs in says why.");
    }
    await pause(pollMs * (0.5 + Math.random()));
  }
  return null;
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
