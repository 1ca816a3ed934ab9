// The projector's window, and whether the class can see the console.

/** The console has taken the projector's window, so the class is probably looking at it. */
export const ON_THE_PROJECTOR = window.name.startsWith("pit-projector");

/** Each console has a projector's window of its own, so that no class takes another's. */
export const PROJECTOR_WINDOW = ON_THE_PROJECTOR
  ? window.name
  : `pit-projector${document.documentElement.dataset.code}`;

/** A page cannot tell that its screen is mirrored, so only a phone is taken to be private. */
export const MAY_BE_SEEN =
  ON_THE_PROJECTOR || !matchMedia("(pointer: coarse) and (max-width: 40rem)").matches;
