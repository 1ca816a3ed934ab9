// Fetching what the server has to work out first.

import { BUNDLE, reloadForNewVersion } from "./version.js";

const UNREACHABLE_MS = 3000;

/**
 * Asks until the answer is no longer 202, as often as that says to. Gives null if it stops being `wanted`,
 * and throws an error whose message is fit to show if it is refused.
 * @param {string} address
 * @param {() => boolean} wanted
 * @returns {Promise<any>}
 */
export async function fetchWhenReady(address, wanted) {
  while (wanted()) {
    const response = await fetch(address).catch(() => null);
    if ((response?.headers.get("Pit-Bundle") ?? BUNDLE) !== BUNDLE) {
      reloadForNewVersion();
      return null;
    }
    const body = await response?.json().catch(() => null);
    if (response && response.status !== 202 && wanted()) {
      if (response.ok && body) return body;
      throw new Error(body?.message ?? "Pit could not work this out. The window that it runs in says why.");
    }
    await pauseAbout(body?.retry_ms ?? UNREACHABLE_MS);
  }
  return null;
}

/** @param {number} ms The wait is varied, so that a hall of phones does not ask in step. */
export function pauseAbout(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms * (0.25 + 1.5 * Math.random())));
}
