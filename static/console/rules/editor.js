import { html } from "../../common/lit.js";
import { rulesInFull } from "../../common/rules.js";

/** @param {import("../../common/app.js").App} app */
export function rulesEditor(app) {
  const { rules } = app.views.class;
  return html`<div class="stack"><h2>${rules.name}</h2>${rulesInFull(rules)}</div>`;
}
