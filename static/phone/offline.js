// A phone that has lost Pit. At a new address it is a stranger, so the old page keeps its rejoin code to hand.

import { spacedCode } from "../common/format.js";
import { html, nothing } from "../common/lit.js";

/** @import { App } from "../common/app.js" */

/** Most dropped lines are back well before this, at the same address. */
const LONG_GONE_MS = 30_000;

let codeShown = false;
/** @type {number | null} */
let offlineSince = null;
/** @type {string | undefined} */
let storedCode;

/** @param {App} app It lies over the market, so that no button moves. */
export function offlineCurtain(app) {
  const { me, address, class: room } = app.views;
  // Once the class has ended, the laptop is soon shut, and the recap can be read and saved without it.
  if (app.link.online || room.phase === "ended") {
    [codeShown, offlineSince] = [false, null];
    return nothing;
  }
  offlineSince ??= performance.now();
  const mayHaveMoved = address?.may_change || performance.now() - offlineSince > LONG_GONE_MS;
  return html`
    <div class="curtain offline" role="alert">
      <p><b>You are offline</b>Reconnecting. Your seat is safe.${me.rejoin_code && mayHaveMoved ? wayBack(me.rejoin_code) : nothing}</p>
    </div>`;
}

/**
 * The code is behind a tap, since neighbours can see the screen.
 * @param {string} code
 */
function wayBack(code) {
  const show = () => {
    codeShown = true;
    navigator.clipboard?.writeText(code).catch(() => {});
  };
  if (codeShown)
    return html`<span class="way-back">Scan again, then type or paste</span><b class="code">${spacedCode(code)}</b>`;
  return html`<span class="way-back">Asked to scan again?</span><button @click=${show}>Show my code</button>`;
}

/** @param {App} app Stores the page that a reload gets if this address has gone. It takes HTTPS, which tunnels have. */
export function storeOfflinePage(app) {
  const { me, address } = app.views;
  const code = me.rejoin_code;
  if (!address?.may_change || !code || code === storedCode || !navigator.serviceWorker) return;
  storedCode = code;
  const page = new Response(offlinePage(code), { headers: { "Content-Type": "text/html; charset=utf-8" } });
  // Without it, the open page still has the code.
  Promise.all([
    caches.open("offline").then((cache) => cache.put(location.pathname, page)),
    navigator.serviceWorker.register("/offline-worker.js", { scope: "/join/" }),
  ]).catch(() => {});
}

/** @param {string} code It has only letters and digits. */
function offlinePage(code) {
  return `<!doctype html><html lang="en"><title>Pit: your code is here</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<main style="max-width: 22rem; margin: 15vh auto; padding: 1rem; font: 1.1rem/1.5 system-ui; text-align: center">
<h1 style="font-size: 1.6rem">You are offline</h1>
<p>Your seat is safe. If the projector says “Scan again”, scan it and type your code.</p>
<details><summary style="padding: 0.6rem">Show my code</summary>
<p style="margin: 0; font-size: 2rem; font-weight: 700; user-select: all">${spacedCode(code)}</p></details>
<p><a href="" style="display: block; padding: 0.6rem">Otherwise, try again</a></main></html>`;
}
