// A recap's cards, and saving a page of them as a file.

import { counted, ordinal, signedDollars } from "../common/format.js";
import { html, nothing, render } from "../common/lit.js";
import { saveFile } from "../common/save.js";
import { richText } from "../common/suits.js";
import { bestTrade, luckAndPlay, partBars } from "./analysis.js";

/** @import { Recap, HandRecap } from "./analysis.js" */

const AGAINST_THE_SAME_SEAT =
  "Players at other tables had your cards too. What they made helps to show how lucky those cards were.";

/**
 * @param {Recap} own
 * @param {(played: HandRecap) => unknown} beneath What goes under each hand.
 */
export function recapSections(own, beneath) {
  /** @type {(played: HandRecap) => string} The class's number for a hosted hand means nothing to its players. */
  const titleOf = (played) =>
    played.hosted ? `Your ${ordinal(own.hands.indexOf(played) + 1)} hand` : `Hand ${played.hand}`;
  const scored = own.hands.filter((played) => played.counted);
  const totals = Object.entries(own.luck_and_play).map(([game, lines]) => {
    const hands = scored.filter((played) => played.game === game);
    const names = new Set(hands.map((played) => played.rules_name));
    return hands.length > 1
      ? html`<h3>${hands.length} hands of ${[...names].join(" and ")}</h3>${luckAndPlay(lines)}`
      : nothing;
  });
  return html`
    <section class="card stack">
      <div>
        <p class="spread amount"><b>Profit over ${counted(scored.length, "scored hand")}</b><b class="figure">${signedDollars(own.profit_cents)}</b></p>
        <p class="spread amount"><span>With average cards, about</span> <span class="figure">${signedDollars(own.without_luck_cents)}</span></p>
        ${scored.some((played) => played.matched) ? html`<p class="muted">${AGAINST_THE_SAME_SEAT}</p>` : nothing}
      </div>
      ${totals}
    </section>
    ${own.hands.map(
      (played) => html`
        <details class="card own-hand" ?open=${own.hands.length === 1}>
          <summary>
            <h3 class="spread amount"><span>${titleOf(played)}${played.counted ? nothing : html` <small class="muted">not scored</small>`}</span> <span class="figure">${signedDollars(played.profit_cents)}</span></h3>
          </summary>
          <div class="stack">
            <p class="muted">${played.rules_name} · table ${played.table} · ${counted(played.trades, "trade")}${unscored(played)}</p>
            ${luckAndPlay(played.luck_and_play)} ${bestTrade(played.best_trade)} ${beliefs(played)}
            ${inParts(played)} ${beneath(played)}
          </div>
        </details>`,
    )}
    <p class="centred muted">In the data that your instructor may hand out, you are student ${own.hands[0].student}.</p>`;
}

/** @param {HandRecap} played */
function inParts({ parts }) {
  return html`
    <details>
      <summary>Another way to split it</summary>
      ${partBars(parts)}
      <p class="muted">
        “Your prices” counts only the cards you could see. If you read the market well, it can be low while your
        profit is high.
      </p>
    </details>`;
}

/** @param {HandRecap} played */
function beliefs({ beliefs: answers }) {
  return answers.length
    ? html`<div><p class="muted">Your beliefs</p>${answers.map((text) => html`<p>${richText(text)}</p>`)}</div>`
    : nothing;
}

/** @param {HandRecap} played */
function unscored({ counted, practice }) {
  if (counted) return "";
  return practice ? " · practice" : " · a bot took over";
}

/**
 * The file is made here, from what the phone has already. It needs no server, script or font.
 * @param {string} title
 * @param {string} fileName
 * @param {unknown} content
 */
export function savePage(title, fileName, content) {
  const page = document.implementation.createHTMLDocument(title);
  page.documentElement.lang = "en";
  page.head.insertAdjacentHTML(
    "afterbegin",
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width">',
  );
  page.head.append(Object.assign(page.createElement("style"), { textContent: styles() }));
  render(html`<main class="sheet results">${content}</main>`, page.body);
  const text = `<!doctype html>\n${page.documentElement.outerHTML}`;
  saveFile(new File([text], fileName, { type: "text/html" }));
}

function styles() {
  return Array.from(document.styleSheets)
    .filter((sheet) => sheet.href)
    .flatMap((sheet) => Array.from(sheet.cssRules))
    .filter((rule) => !(rule instanceof CSSFontFaceRule))
    .map((rule) => rule.cssText)
    .join("\n");
}
