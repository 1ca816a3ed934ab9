// The names of those who play a final, with their ranks.

import { botLabel, ordinal } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { standings } from "../common/room.js";

const MOST_NAMED = 6;

/** @param {import("../common/app.js").App} app Those at the table or, before the deal, those whom it would seat. */
export function finalists(app) {
  const { people, class: room } = app.views;
  const players =
    room.phase === "playing"
      ? standings(app.views).filter(({ table }) => table)
      : people.finalists.map((id) => people.students[id]);
  const names = players
    .slice(0, MOST_NAMED)
    .map(
      ({ rank, name, bot }) =>
        html`<li>${rank ? html`<b>${ordinal(rank)}</b> ` : nothing}<bdi>${name}</bdi>${botLabel(bot)}</li>`,
    );
  const more = players.length > MOST_NAMED ? html`<li>and ${players.length - MOST_NAMED} more</li>` : nothing;
  return html`<ol class="plain-list finalists" aria-label="The finalists">${names}${more}</ol>`;
}
