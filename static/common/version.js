// Which build of Pit's scripts this page runs. A page can stay open while Pit is upgraded.

export const BUNDLE = document.documentElement.dataset.bundle;

/** recover.js does the reloading, since it waits until Pit answers, and spreads a hall over some seconds. */
export function reloadForNewVersion() {
  dispatchEvent(new Event("incomplete"));
}
