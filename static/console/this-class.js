// Which class this console runs: the one that its address names, or else the default one.

const named = () => new URLSearchParams(location.search).get("class");

/** @param {string} code The class may have given way to another, and a reload should find that one. */
export function keepAddressAt(code) {
  if (named() && named() !== code) history.replaceState(history.state, "", `?class=${code}${location.hash}`);
}

/** @param {string} path One of the console's routes, which will then answer for this class. */
export function inThisClass(path) {
  const code = named();
  return code ? `${path}${path.includes("?") ? "&" : "?"}class=${encodeURIComponent(code)}` : path;
}
