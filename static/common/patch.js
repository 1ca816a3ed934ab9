/** @typedef {{op: "add" | "replace" | "remove", path: string, value?: unknown}} Operation */

/**
 * Applies the part of JSON Patch that the server uses. Whatever it does not touch keeps its identity, so
 * that a chart can tell cheaply whether its data has changed.
 * @param {any} view
 * @param {Operation[]} patch
 */
export function patched(view, patch) {
  // Each part is copied once. At the bell of a large hall, thousands of operations share the same parents.
  const copies = new Set();
  /** @type {(node: any) => any} */
  const own = (node) => {
    if (copies.has(node)) return node;
    const copy = Array.isArray(node) ? [...node] : { ...node };
    copies.add(copy);
    return copy;
  };
  const root = own({ "": view });
  for (const { op, path, value } of patch) {
    const keys = path
      .split("/")
      .map((key) => (key.includes("~") ? key.replaceAll("~1", "/").replaceAll("~0", "~") : key));
    const last = /** @type {string} */ (keys.pop());
    let parent = root;
    for (const key of keys) {
      parent[key] = own(parent[key]);
      parent = parent[key];
    }
    if (op === "remove") delete parent[last];
    else if (last === "-" && Array.isArray(parent)) parent.push(value);
    else parent[last] = value;
  }
  return root[""];
}
