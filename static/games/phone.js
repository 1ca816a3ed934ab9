// Each game's part of the phone.

import { ask as askCardsum } from "./cardsum/belief.js";
import * as cardsumCalls from "./cardsum/calling.js";
import { teach as teachCardsum } from "./cardsum/coach.js";
import * as cardsumFirstMinute from "./cardsum/first-minute.js";
import * as cardsum from "./cardsum/phone.js";
import { ask as askFiggie } from "./figgie/belief.js";
import * as figgieCalls from "./figgie/calling.js";
import { teach as teachFiggie } from "./figgie/coach.js";
import * as figgieFirstMinute from "./figgie/first-minute.js";
import * as figgie from "./figgie/phone.js";

/** @type {Record<string, import("../phone/game.js").PhoneGame>} */
export const GAMES = {
  cardsum: { ...cardsum, ...cardsumCalls, ...cardsumFirstMinute, ask: askCardsum, teach: teachCardsum },
  figgie: { ...figgie, ...figgieCalls, ...figgieFirstMinute, ask: askFiggie, teach: teachFiggie },
};
