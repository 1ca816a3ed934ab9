// The season on the projector.

import { counted } from "../common/format.js";
import { html, nothing, render } from "../common/lit.js";
import { fetchWhenReady, pauseAbout } from "../common/ready.js";
import { applyTheme } from "../common/theme.js";
import { howItIsRanked, howMuchIsChance, seasonList } from "./season-list.js";

/** @import { Season } from "./season-list.js" */

const REFRESH_MS = 8000;
const { code, back } = document.documentElement.dataset;
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const wayBack = back
  ? html`<a class="button" href="/projector/${back}" aria-keyshortcuts="Escape">Close</a>`
  : nothing;

applyTheme();
addEventListener("keydown", ({ key }) => key === "Escape" && root.querySelector("a")?.click());
follow();

async function follow() {
  render(notice("Working out the season…"), root);
  try {
    for (;;) {
      render(page(await fetchWhenReady(`/course/${code}/season.json`, () => true)), root);
      await pauseAbout(REFRESH_MS);
    }
  } catch (error) {
    render(notice(/** @type {Error} */ (error).message), root);
  }
}

/** @param {string} words */
function notice(words) {
  return html`<main class="notice"><h1>${words}</h1>${wayBack}</main>`;
}

/** @param {Season} season */
function page(season) {
  const { title, leaders, players, classes, chance_share } = season;
  if (!leaders.length) return notice("The season begins with the first hand for money");
  return html`
    <main>
      <header class="spread">
        <div>
          <p class="muted"><bdi>${title}</bdi></p>
          <h1>The season, after ${counted(classes, "class", "classes")}</h1>
        </div>
        <div class="row"><span class="muted">${counted(players, "player")}</span> ${wayBack}</div>
      </header>
      <section class="card">${seasonList(season)}</section>
      <footer>
        <p><b>${howMuchIsChance(season)}</b> ${chance_share === null ? nothing : "A bar is how far chance can move a result."}</p>
        <p class="muted">${howItIsRanked(season)}</p>
      </footer>
    </main>`;
}
