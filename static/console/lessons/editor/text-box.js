// A box to type in, of a size that suits what its field may hold.

import { html, live, nothing } from "../../../common/lit.js";
import { inputOf } from "../../setting.js";

const ONE_ROW_CHARACTERS = 80;
const MOST_ROWS = 7;

/**
 * @param {import("./form.js").Slot} slot
 * @param {{id: string, name?: string, value: unknown, change: (text: string) => void}} box One with no label
 *   has a `name`.
 */
export function textBox({ field, notes, isWrong }, { id, name, value, change }) {
  const [text, rows] = [live(String(value ?? "")), rowsFor(field)];
  const typed = (/** @type {Event} */ event) => change(inputOf(event).value);
  return rows > 1
    ? html`
      <textarea
        id=${id} rows=${rows} .value=${text} @input=${typed}
        aria-label=${name ?? nothing} aria-describedby=${notes} aria-invalid=${isWrong}
      ></textarea>`
    : html`
      <input
        id=${id} inputmode=${field.control === "number" ? "numeric" : "text"} autocomplete="off"
        .value=${text} @input=${typed}
        aria-label=${name ?? nothing} aria-describedby=${notes} aria-invalid=${isWrong}
      >`;
}

/** @param {import("./server.js").Field} field */
function rowsFor({ control, longest = 0, most }) {
  if (control === "markdown") return Math.min(most ?? MOST_ROWS, MOST_ROWS);
  return Math.min(Math.ceil(longest / ONE_ROW_CHARACTERS), 3);
}
