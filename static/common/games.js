// Each game draws itself, from static/games/NAME/SCREEN.js and SCREEN.css.

import { later } from "./later.js";

/**
 * A game's module for a screen, or undefined until it has loaded.
 * @param {import("./app.js").App} app
 * @param {string} game
 * @param {"phone" | "belief" | "projector"} screen
 */
export function gameModule(app, game, screen) {
  return later(app, `games/${game}/${screen}`, { styled: true });
}
