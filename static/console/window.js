// The console's window: which class its address names, and whether the class can see it.

const named = () => new URLSearchParams(location.search).get("class");

/**
 * @param {string} code The class may have given way to another, and a reload should find that one.
 * @param {boolean} always A console that is limited to a course does not follow the default class.
 */
export function keepAddressAt(code, always) {
  if ((named() || always) && named() !== code)
    history.replaceState(history.state, "", `?class=${code}${location.hash}`);
}

/** @param {string} path One of the console's routes, which will then answer for this class. */
export function inThisClass(path) {
  const code = named();
  return code ? `${path}${path.includes("?") ? "&" : "?"}class=${encodeURIComponent(code)}` : path;
}

/** The console has taken the projector's window, so the class is probably looking at it. */
export const ON_THE_PROJECTOR = window.name.startsWith("pit-projector");

/** Each console has a projector's window of its own, so that no class takes another's. */
export const PROJECTOR_WINDOW = ON_THE_PROJECTOR
  ? window.name
  : `pit-projector${document.documentElement.dataset.code}`;

/** A page cannot tell that its screen is mirrored, so only a phone is taken to be private. */
export const MAY_BE_SEEN =
  ON_THE_PROJECTOR || !matchMedia("(pointer: coarse) and (max-width: 40rem)").matches;
