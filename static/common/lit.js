// The parts of lit-html that Pit uses.

import { repeat } from "lit-html/directives/repeat.js";

export { html, nothing, render, svg } from "lit-html";
export { guard } from "lit-html/directives/guard.js";
export { live } from "lit-html/directives/live.js";
export { ref } from "lit-html/directives/ref.js";
export { repeat };

/**
 * `repeat`, keyed by one field of each item.
 * @type {<T>(items: T[], key: keyof T, draw: (item: T, place: number) => unknown) => unknown}
 */
export const repeatBy = (items, key, draw) => repeat(items, (item) => item[key], draw);
