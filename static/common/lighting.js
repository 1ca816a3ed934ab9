// Light or dark, on the screens that a room shares. The choice lasts from one such page to the next.

const KEY = "pit-dark";

const styles = /** @type {HTMLLinkElement} */ (document.getElementById("dark"));
const framing = /** @type {HTMLLinkElement | null} */ (frameElement?.ownerDocument.getElementById("dark"));

export function isDark() {
  return styles.media === "all";
}

/** A page in a frame leaves the choice to the page around it. */
export function toggleDark() {
  if (framing) return;
  styles.media = isDark() ? "not all" : "all";
  withStorage((storage) => storage.setItem(KEY, styles.media));
}

function follow() {
  styles.media = framing?.media ?? withStorage((storage) => storage.getItem(KEY)) ?? "not all";
}

/**
 * @template T
 * @param {(storage: Storage) => T} use A browser that blocks storage throws.
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

follow();
// Going back can bring up a page as it was left.
addEventListener("pageshow", follow);
if (framing) new MutationObserver(follow).observe(framing, { attributeFilter: ["media"] });
