// Words that a course's screens share.

import { number } from "../common/format.js";

/** @param {number} count */
export function classCount(count) {
  return `${number(count)} ${count === 1 ? "class" : "classes"}`;
}
