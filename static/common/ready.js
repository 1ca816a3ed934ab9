// Fetching what the server has to work out first, and reloading if Pit has been upgraded meanwhile.

/** The build of Pit's scripts that this page runs. */
export const BUNDLE = document.documentElement.dataset.bundle;
const UNREACHABLE_MS = 3000;
const LOOK_MS = 50;

/**
 * Asks until the answer is no longer 202, as often as that says to. Gives null if it stops being `wanted`,
 * and throws an error whose message is fit to show if it is refused.
 * @param {string} address
 * @param {() => boolean} wanted
 * @param {import("./link.js").Link} [link] Its `analysis` view changes when it is worth asking again.
 * @returns {Promise<any>}
 */
export async function fetchWhenReady(address, wanted, link) {
  while (wanted()) {
    const before = link?.views.analysis;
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
    const willHear = () =>
      link?.online && link.views.class.phase !== "closed" && link.views.analysis === before;
    while (response && willHear() && wanted()) await pauseAbout(LOOK_MS);
    await pauseAbout(body?.retry_ms ?? UNREACHABLE_MS);
  }
  return null;
}

/** @param {number} ms The wait is varied, so that a hall of phones does not ask in step. */
export function pauseAbout(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms * (0.25 + 1.5 * Math.random())));
}

/** recover.js does the reloading, since it waits until Pit answers, and spreads a hall over some seconds. */
export function reloadForNewVersion() {
  dispatchEvent(new Event("incomplete"));
}
