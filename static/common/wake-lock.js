// Keeps the screen from dimming. Browsers allow it only over HTTPS or on the computer that runs Pit.

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

/** @param {boolean} awake */
export function keepScreenAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  // A browser may refuse, as when the battery is low.
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}

// The browser lets go whenever the tab is hidden.
document.addEventListener("visibilitychange", renew);
