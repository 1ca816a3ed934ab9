// Each game's part of the phone.

import { ask as askCardsum } from "./cardsum/belief.js";
import { teach as teachCardsum } from "./cardsum/coach.js";
import * as cardsum from "./cardsum/phone.js";
import { ask as askFiggie } from "./figgie/belief.js";
import { teach as teachFiggie } from "./figgie/coach.js";
import * as figgie from "./figgie/phone.js";

/** @type {Record<string, import("../phone/game.js").PhoneGame>} */
export const GAMES = {
  cardsum: { ...cardsum, ask: askCardsum, teach: teachCardsum },
  figgie: { ...figgie, ask: askFiggie, teach: teachFiggie },
};
