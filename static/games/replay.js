// Each game's part of the replay.

import * as cardsum from "./cardsum/replay.js";
import * as figgie from "./figgie/replay.js";

/** @type {Record<string, import("../replay/load.js").ReplayGame>} */
export const GAMES = { cardsum, figgie };
