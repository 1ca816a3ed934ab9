/** The console has taken the projector's window, so the class is probably looking at it. */
export const ON_THE_PROJECTOR = window.name === "pit-projector";
