// The wall: a tile for every table, which lights up as it trades.

import "../common/fit.js";
import { faceDownFan } from "../common/cards.js";
import { counted, number, playerName, signedDollars } from "../common/format.js";
import { guard, html, nothing, ref, repeatBy } from "../common/lit.js";
import { GAMES } from "../games/projector.js";
import { ROTATE_MS, stage } from "./stage.js";
import { layOut } from "./wall-layout.js";

/** @import { TableView } from "../common/views.js" */
/** @import { Face, Layout, Scale } from "./game.js" */

/**
 * @typedef {object} Tile
 * @property {number} number
 * @property {TableView} [table] The hand that it shows. Without one, it shows `body`.
 * @property {boolean} [turned] Its result is face up.
 * @property {boolean} [chosen] It is in the spotlight.
 * @property {string} [note] In the place of the game's.
 * @property {string} [body]
 * @property {string} [footer] In the place of the usual one.
 */

const LIT_MS = 1000;
const DIGIT_EM = 0.64;

let size = { width: 0, height: 0 };
const resizes = new ResizeObserver(([{ contentRect }]) => {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  size = { width: contentRect.width / rem, height: contentRect.height / rem };
  stage.onChange();
});

/** @type {Map<number, {hand: number, trades: number, at: number}>} When each table was last seen to trade. */
const traded = new Map();

/**
 * @param {Tile[]} tiles
 * @param {(place: number) => void} [choose] What a click on a tile does.
 * @returns {{layout: Layout, pageNote: string, drawn: unknown}}
 */
export function wall(tiles, choose) {
  const tables = tiles.flatMap(({ table }) => (table?.market ? [table] : []));
  const games = [...new Set(tables.map(({ game }) => game))];
  const scales = Object.fromEntries(
    games.map((game) => [game, GAMES[game].scale(tables.filter((each) => each.game === game))]),
  );
  const labelEm = 0.4 + DIGIT_EM * Math.max(...tiles.map((each) => labelOf(each).length));
  const layout = layOut(size, tiles.length, {
    named: tiles.some(({ footer }) => footer),
    leastEm: Math.max(labelEm + 3.5, ...Object.values(scales).map(({ leastEm }) => leastEm)),
    leastBriefEm: Math.max(labelEm, 2.5, ...Object.values(scales).map(({ leastBriefEm }) => leastBriefEm)),
  });
  const { columns, rows, perPage, textRem, brief, wide, tall } = layout;
  const first = perPage
    ? (Math.floor(Date.now() / ROTATE_MS) % Math.ceil(tiles.length / perPage)) * perPage
    : 0;
  const page = tiles.slice(first, first + perPage);
  const shared = JSON.stringify([layout, brief || scales]);
  const drawn = html`
    <ol class="plain-list wall ${brief ? "brief" : ""} ${wide ? "wide" : ""} ${tall ? "tall" : ""} ${choose ? "choosable" : ""}" aria-label="Tables"
      style="--columns: ${columns}; --rows: ${rows}; font-size: ${textRem}rem" ${ref(measure)}
    >${repeatBy(page, "number", (each, index) => {
      const { table, ...details } = each;
      const lit = isLit(table);
      // Most of a hall's orders change no tile.
      const shown = table?.market && table.state === "playing" ? GAMES[table.game].shownOnTile(table) : table;
      return guard([shown, table?.hand, lit, shared, first + index, ...Object.values(details)], () =>
        tile(each, scales, layout, lit, () => choose?.(first + index)),
      );
    })}</ol>`;
  const range = () =>
    `tables ${page[0].number} to ${page[page.length - 1].number} of ${number(tiles.length)}`;
  return { layout, pageNote: perPage && perPage < tiles.length ? range() : "", drawn };
}

/** @param {TableView} table The best result there, if anybody gained. */
export function winnerAt(table) {
  const profits = GAMES[table.game].profits(table);
  const cents = Math.max(...profits);
  return cents > 0 ? { name: playerName(table.players, profits.indexOf(cents)), cents } : null;
}

/** @param {TableView} table How far a sealed table has got, which is all that the room may know of it. */
export function progress({ hold }) {
  return hold ? { beliefs: "Answering", waiting: "✓ Done" }[hold.reason] : "Trading";
}

/** @param {Element} [element] */
function measure(element) {
  resizes.disconnect();
  if (element) resizes.observe(element);
}

/** @param {Tile} tile */
function labelOf({ number, table }) {
  return `${number}${table?.side ?? ""}`;
}

/** @param {TableView | undefined} table */
function isLit(table) {
  if (!table?.market || table.state !== "playing") return false;
  const [trades, seen] = [GAMES[table.game].tradeCount(table), traded.get(table.number)];
  if (seen?.hand !== table.hand) traded.set(table.number, { hand: table.hand, trades, at: -LIT_MS });
  else if (trades > seen.trades) Object.assign(seen, { trades, at: performance.now() });
  return !stage.paused && performance.now() - Number(traded.get(table.number)?.at) < LIT_MS;
}

/**
 * @param {Tile} details
 * @param {Record<string, Scale>} scales
 * @param {Layout} layout
 * @param {boolean} lit
 * @param {() => void} choose
 */
function tile(details, scales, layout, lit, choose) {
  const { table, turned = false, chosen } = details;
  const face = faceOf(details, scales, layout);
  const early = table?.state === "settled" && !turned;
  const note = details.note ?? (early ? "Done" : face.note || (lit ? "Trade!" : ""));
  const looks = [lit && "lit", chosen && "chosen", turned && "turned", face.found && "found"];
  return html`
    <li class="tile ${looks.filter(Boolean).join(" ")}" @click=${choose}>
      <div class="spread">
        <h2><span class=${layout.wide ? "" : "unseen"}>Table </span>${labelOf(details)}</h2>
        ${layout.brief ? nothing : html`<p>${note}</p>`}
      </div>
      ${face.body}
      ${layout.roomy ? html`<pit-fit><p><bdi>${details.footer ?? footerOf(details)}</bdi></p></pit-fit>` : nothing}
    </li>`;
}

/**
 * @param {Tile} details
 * @param {Record<string, Scale>} scales
 * @param {Layout} layout
 * @returns {Face}
 */
function faceOf({ table, turned = false, body = "" }, scales, layout) {
  if (table?.market) return GAMES[table.game].tile(table, scales[table.game], layout, turned);
  /** @type {(main: string, beneath: string, briefly: string) => Face} */
  const plain = (main, beneath, briefly) => ({
    note: "",
    found: null,
    body: layout.brief
      ? html`<b>${briefly}</b>`
      : html`<p class="outcome"><b>${main}</b><span class="muted">${beneath}</span></p>`,
  });
  if (!table) return plain(body, "Waiting", "–");
  if (table.state === "stopped") return plain("Stopped", "by a fault", "!");
  const sealed = plain(`Round ${table.round}`, progress(table), `R${table.round}`);
  if (!layout.tall) return sealed;
  return {
    ...sealed,
    note: `Round ${table.round}`,
    body: html`<p class="outcome">${faceDownFan(3)}${progress(table)}</p>`,
  };
}

/** @param {Tile} details */
function footerOf({ table, turned }) {
  if (!table?.market) return "";
  if (!turned) return counted(GAMES[table.game].tradeCount(table), "trade");
  const winner = winnerAt(table);
  return winner ? `${winner.name} ${signedDollars(winner.cents)}` : "Nobody gained";
}
