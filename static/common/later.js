// Code and styles that are fetched when they are first drawn.

/** @type {Map<string, any>} */
const modules = new Map();

/**
 * A module, or undefined until it has loaded.
 * @param {import("./app.js").App} app
 * @param {string} name Its path under static/, without the ending.
 * @param {{styled?: boolean}} [options] Whether a style sheet of the same name comes with it.
 */
export function later(app, name, { styled = false } = {}) {
  if (!modules.has(name)) {
    modules.set(name, undefined);
    Promise.all([import(`/static/${name}.js`), styled && loadStyles(`/static/${name}.css`)]).then(
      ([loaded]) => {
        modules.set(name, loaded);
        app.draw();
      },
      // A browser remembers a failed import for as long as the page lives, so recover.js reloads it.
      () => dispatchEvent(new Event("incomplete")),
    );
  }
  return modules.get(name);
}

/** @param {string} href */
function loadStyles(href) {
  return new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  });
}
