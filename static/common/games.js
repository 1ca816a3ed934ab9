// Each game draws itself, from static/games/NAME/SCREEN.js and SCREEN.css. They load when first needed.

/** @import { App } from "./app.js" */

/** @type {Map<string, any>} */
const modules = new Map();

/**
 * A game's module for a screen, or undefined until it has loaded.
 * @param {App} app
 * @param {string} game
 * @param {"phone" | "belief" | "projector"} screen
 */
export function gameModule(app, game, screen) {
  const path = `/static/games/${game}/${screen}`;
  if (!modules.has(path)) {
    modules.set(path, undefined);
    Promise.all([import(`${path}.js`), loadStyles(`${path}.css`)]).then(
      ([loaded]) => {
        modules.set(path, loaded);
        app.draw();
      },
      // A browser remembers a failed import for as long as the page lives, so recover.js reloads it.
      () => dispatchEvent(new Event("incomplete")),
    );
  }
  return modules.get(path);
}

/** @param {string} href */
function loadStyles(href) {
  return new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  });
}
