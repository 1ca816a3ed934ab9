// Each game's part of the projector.

import * as cardsum from "./cardsum/projector.js";
import * as cardsumWall from "./cardsum/wall.js";
import * as figgie from "./figgie/projector.js";
import * as figgieWall from "./figgie/wall.js";

/** @type {Record<string, import("../projector/game.js").ProjectorGame>} */
export const GAMES = { cardsum: { ...cardsum, ...cardsumWall }, figgie: { ...figgie, ...figgieWall } };
