// The console's window: which class its address names, and whether the class can see it.

import { ON_THE_PROJECTOR } from "../common/projector-window.js";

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

/** A page cannot tell that its screen is mirrored, so only a phone is taken to be private. */
export const MAY_BE_SEEN =
  ON_THE_PROJECTOR || !matchMedia("(pointer: coarse) and (max-width: 40rem)").matches;
