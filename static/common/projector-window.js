// The window in which a console shows things to the class.

/** The console has taken the projector's window, so the class is probably looking at it. */
export const ON_THE_PROJECTOR = window.name.startsWith("pit-projector");

/** Each console has a projector's window of its own, so that no class takes another's. */
export const PROJECTOR_WINDOW = ON_THE_PROJECTOR
  ? window.name
  : `pit-projector${document.documentElement.dataset.code}`;

/** @type {(app: import("./app.js").App, address: string) => void} */
export function showTheClass(app, address) {
  if (app.role === "projector") location.assign(address);
  else window.open(address, PROJECTOR_WINDOW)?.focus();
}
