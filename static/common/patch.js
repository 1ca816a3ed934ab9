/** @typedef {{op: "add" | "replace" | "remove", path: string, value?: unknown}} Operation */

/**
 * Applies the part of JSON Patch that the server uses. Whatever it does not touch keeps its identity, so
 * that a chart can tell cheaply whether its data has changed.
 * @param {any} view
 * @param {Operation[]} patch
 */
export function patched(view, patch) {
  return patch.reduce((node, operation) => {
    const keys = operation.path.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    return changed(node, keys.slice(1), operation);
  }, view);
}

/**
 * @param {any} node
 * @param {string[]} keys
 * @param {Operation} operation
 * @returns {any}
 */
function changed(node, [key, ...deeper], operation) {
  if (key === undefined) return operation.value;
  if (Array.isArray(node) && key === "-") return [...node, operation.value];
  const copy = Array.isArray(node) ? [...node] : { ...node };
  if (operation.op === "remove" && !deeper.length) delete copy[key];
  else copy[key] = changed(node[key], deeper, operation);
  return copy;
}
