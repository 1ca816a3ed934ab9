// How phones get in, and whether any has.

import { html, nothing, repeatBy } from "../common/lit.js";
import { qrCode } from "../common/room.js";
import { SAVING, setting } from "./setting.js";
import { getAddressButton, tunnelCard } from "./tunnel.js";

/** @import { App } from "../common/app.js" */

/** @param {App} app */
export function joinPanel(app) {
  const { join, console: server, class: room } = app.views;
  if (room.phase === "ended") return nothing;
  const { locked } = room.settings;
  const { reached } = server.network;
  const access = tunnelCard(app) ?? help(app);
  return html`
    <aside class="stack joining" aria-label="Joining">
      <h2 class="network-check ${reached ? "reached" : ""}" role="status">
        ${reached ? "✓ Phones can reach Pit" : "No other device has connected yet"}
      </h2>
      ${reached ? nothing : access}
      <section class="card stack invitation">
        ${qrCode(join)}
        <p><a href=${join.url} target="_blank">${join.address}</a><b class="code">${join.code}</b></p>
        <button @click=${() => app.send({ type: "configure", locked: !locked })}>
          ${locked ? "Joining is locked. Unlock" : "Lock joining"}
        </button>
      </section>
      ${reached ? access : nothing}
    </aside>`;
}

/** @param {App} app What to try if phones cannot get in. It is folded away once one has. */
function help(app) {
  const steps = html`${advice(app)} ${addressPicker(app)}`;
  if (!app.views.console.network.reached) return html`<section class="card stack network">${steps}</section>`;
  return html`<details class="card"><summary>Some phones cannot get in?</summary><div class="stack">${steps}</div></details>`;
}

/** @param {App} app */
function advice(app) {
  const { only_this_computer, public_url, choices } = app.views.console.network;
  if (public_url)
    return html`<p>Scan the code with your own phone. If nothing loads, check that ${public_url} leads to Pit.</p>`;
  if (!app.views.console.is_owner)
    return html`<p>Scan the code with your own phone. If nothing loads, ask this Pit's owner for a public address.</p>`;
  if (only_this_computer) {
    return html`
      <p>Only this computer can open this address. Connect it to the Wi-Fi, or give it an address on the internet.</p>
      ${getAddressButton(app)}`;
  }
  return html`
    <p>Scan the code with your own phone. If nothing loads, the Wi-Fi probably keeps devices apart, as on most campuses.</p>
    ${getAddressButton(app)}
    <details>
      <summary>Other things to try</summary>
      <ol>
        <li>Put the phone on the same Wi-Fi as this computer, and turn off any VPN.</li>
        ${choices.length > 1 ? html`<li>Pick another address below.</li>` : nothing}
        <li>Let Python through this computer's firewall.</li>
        <li>For a handful of students, put everyone on a phone's hotspot.</li>
      </ol>
    </details>`;
}

/** @param {App} app */
function addressPicker(app) {
  const { choices, address: current } = app.views.console.network;
  if (choices.length < 2) return nothing;
  const choose = (/** @type {string} */ address) => app.send({ type: "choose_address", address }, SAVING);
  return html`
    <label class="field">
      Address in the QR code
      <select ${setting(app, current, choose)}>
        ${repeatBy(choices, "address", ({ name, address }) => html`<option value=${address}>${address} (${name})</option>`)}
      </select>
    </label>`;
}
