// Each game's part of the projector.

import * as cardsum from "./cardsum/projector.js";
import * as figgie from "./figgie/projector.js";

/** @type {Record<string, import("../projector/game.js").ProjectorGame>} */
export const GAMES = { cardsum, figgie };
