// The rules, a tap away at all times, and the things that a student rarely needs.

import { confirmFirst, dialog } from "../common/dialog.js";
import { spacedCode } from "../common/format.js";
import { html } from "../common/lit.js";
import { rulesInFull } from "../common/rules.js";
import { identityMenuItem } from "./identity.js";
import { rejoinDialog } from "./join.js";
import { recapButton } from "./recap.js";

const ASK_LEAVE = {
  question: "Leave the class?",
  detail: "You stop trading, and get no seat at the next deal. Your bank is kept if you join again.",
  yes: "Leave",
};

/** @param {import("../common/app.js").App} app */
export function menu(app) {
  const { me, table, class: room } = app.views;
  const rules = (room.phase === "playing" && table.side === "B" && room.split) || room.rules;
  return dialog(
    app,
    rules.name,
    html`
      ${recapButton(app)} ${rulesInFull(rules)}
      ${identityMenuItem(app)}
      <details class="card">
        <summary>Your rejoin code</summary>
        <p class="code">${spacedCode(me.rejoin_code ?? "")}</p>
        <p class="muted">It brings your seat and bank to another phone. Keep it to yourself.</p>
      </details>
      <div class="spread">
        <button class="quiet" @click=${() => app.show(rejoinDialog)}>Use a rejoin code</button>
        <button class="quiet" @click=${() => confirmFirst(app, ASK_LEAVE, () => app.send({ type: "leave" }))}>
          Leave the class
        </button>
      </div>`,
  );
}
