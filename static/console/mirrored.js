// Whether the class can see the console.

/** The console has taken the projector's window, so the class is probably looking at it. */
export const ON_THE_PROJECTOR = window.name === "pit-projector";

/** A page cannot tell that its screen is mirrored, so only a phone is taken to be private. */
export const MAY_BE_SEEN =
  ON_THE_PROJECTOR || !matchMedia("(pointer: coarse) and (max-width: 40rem)").matches;
