// One table, large.

import { html, nothing } from "../common/lit.js";
import { GAMES } from "../games/projector.js";
import { stage } from "./stage.js";
import { progress } from "./wall.js";

/** @import { App } from "../common/app.js" */
/** @import { TableView } from "../common/views.js" */

/**
 * @param {App} app
 * @param {TableView} table
 */
export function spotlight(app, table) {
  const game = GAMES[table.game];
  const draw = {
    playing: () => (table.market ? game.spotlight(table, app.link.now()) : sealed(table)),
    settled: () => game.reveal(table),
    stopped: () => html`<p class="outcome muted">Stopped by a fault</p>`,
  };
  return html`
    <pit-fit class="card spotlight" @click=${() => stage.hasWall && stage.spotlight(null)}>
      <div class="spread">
        <h2 class="figure">
          ${stage.tables === 1 ? "The market" : `Table ${table.number}`}
          ${table.side ? html`<span class="tag">${table.side}: ${variantName(app, table.side)}</span>` : nothing}
          ${stage.pinned && stage.rotates ? html`<span class="tag">pinned</span>` : nothing}
        </h2>
        ${headline(table)}
      </div>
      ${draw[table.state]()}
    </pit-fit>`;
}

/**
 * @param {App} app
 * @param {"A" | "B"} side
 */
export function variantName(app, side) {
  const { hand } = app.views.class;
  return (side === "B" ? hand?.split : hand?.rules)?.name;
}

/** @param {TableView} table */
function headline(table) {
  if (table.state !== "playing" || !table.market) return nothing;
  const asking = table.hold?.reason === "beliefs";
  const words = asking ? html`<b>Answer the question on your phone</b>` : GAMES[table.game].headline(table);
  return html`<pit-fit class="headline"><p>${words}</p></pit-fit>`;
}

/** @param {TableView} table */
function sealed(table) {
  return html`
    <div class="outcome sealed">
      <p><b>Round ${table.round}</b>${progress(table)}</p>
      <p class="muted">Other tables have the same cards, so prices stay at each table until the end.</p>
    </div>`;
}
