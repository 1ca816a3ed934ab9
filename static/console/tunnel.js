// The public address: agreeing to one, how it is doing, and turning it off.

import { confirmFirst, dialog, problemLine, submitting } from "../common/dialog.js";
import { counted } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { SAVING, setting } from "./setting.js";

/** @import { App } from "../common/app.js" */

/**
 * @typedef {object} TunnelView
 * @property {"off" | "downloading" | "starting" | "up" | "down" | "failed"} state
 * @property {"quick" | "named" | "command"} kind
 * @property {{code: string, message: string} | null} problem
 * @property {number} progress Of the download, from 0 to 1.
 * @property {boolean} installed
 * @property {boolean} at_start
 * @property {number} connections
 * @property {string} own_url
 */

const HEADINGS = {
  downloading: "Downloading Cloudflare's program…",
  starting: "Getting a public address…",
  up: "The public address is on",
  down: "Reconnecting the public address…",
  failed: "There is no public address",
};
const KINDS = {
  quick: "It is free, suits up to about 100 phones, and changes whenever Pit starts.",
  named: "It comes from your Cloudflare account, and stays the same.",
  command: "It comes from the command that Pit was started with.",
};

/** @param {App} app */
const tunnelOf = (app) => /** @type {TunnelView} */ (app.views.console.network.tunnel);

/** @param {App} app */
export function getAddressButton(app) {
  return html`<button class="primary" @click=${() => app.show(consentDialog)}>Get a public address</button>`;
}

/** @param {App} app The tunnel's state and switches, or null while it is off. */
export function tunnelCard(app) {
  const tunnel = app.views.console.network.tunnel;
  if (!tunnel || tunnel.state === "off") return null;
  const { state, kind } = tunnel;
  const details = {
    downloading: html`<progress aria-label="Download" value=${tunnel.progress}></progress>`,
    starting: html`<p class="muted">The QR code changes once Pit has checked that the address works.</p>`,
    up: html`<p class="muted">${KINDS[kind]}</p>`,
    down: html`<p class="muted">If it comes back changed, the projector tells students what to do.</p>`,
    failed: nothing,
  };
  const lasting = html`<button class="quiet" @click=${() => app.show(tokenDialog)}>${kind === "named" ? "Change the token" : "Use a lasting address"}</button>`;
  return html`
    <section class="card stack tunnel" aria-label="Public address">
      <h2 role="status">${HEADINGS[state]}</h2>
      ${details[state]}
      ${kind === "command" ? nothing : rememberSwitch(app)}
      <div class="row wrapping">
        <button @click=${() => turnOff(app)}>Turn off</button>
        ${kind === "command" ? nothing : lasting}
      </div>
    </section>`;
}

/** @param {App} app What is wrong with the tunnel, or null. */
export function tunnelAlert(app) {
  const tunnel = app.views.console.network.tunnel;
  if (!tunnel?.problem) return null;
  const next = tunnel.problem.code === "bad_token" ? tokenDialog : consentDialog;
  return html`
    <div class="spread wrapping">
      <span>${tunnel.problem.message}</span>
      ${tunnel.state === "failed" ? html`<button class="primary" @click=${() => app.show(next)}>Try again</button>` : nothing}
    </div>`;
}

/** @param {App} app */
function rememberSwitch(app) {
  const remember = (/** @type {boolean} */ at_start) =>
    app.send({ type: "remember_tunnel", at_start }, SAVING);
  return html`
    <label class="check">
      <input type="checkbox" ${setting(app, tunnelOf(app).at_start, remember)}> Get one whenever Pit starts
    </label>`;
}

/** @param {App} app */
function turnOff(app) {
  const stop = () => app.send({ type: "stop_tunnel" });
  const { state, connections } = tunnelOf(app);
  // A count of none proves nothing: it lags, and phones may be waiting for the address to come back.
  if (!connections && state !== "up" && state !== "down") return stop();
  const who = connections ? counted(connections, "device") : "any phones that use it";
  const detail = `This cuts off ${who}. Their seats are kept, but they can come back only if they can reach this computer.`;
  confirmFirst(app, { question: "Turn the public address off?", detail, yes: "Turn off" }, stop);
}

/** @param {App} app */
function consentDialog(app) {
  const { kind } = tunnelOf(app);
  const lasting = html`
    <button type="button" class="quiet" @click=${() => app.show(tokenDialog)}>
      ${kind === "named" ? "Change the token" : "I have more than 100 students"}
    </button>`;
  return dialog(
    app,
    "Get a public address",
    html`
      <p>Phones then reach Pit over the internet, from any Wi-Fi or mobile data. ${KINDS[kind]}</p>
      ${agreement(app, nothing, kind === "command" ? nothing : lasting)}`,
  );
}

/** @param {App} app */
function tokenDialog(app) {
  const { kind, own_url } = tunnelOf(app);
  const field = html`
    <label class="field">
      The command or token
      <input name="token" type="password" required autocomplete="off" data-focus>
      <span class="muted">It is kept on this computer, and never shown again.</span>
    </label>`;
  const forget = () => app.submit({ type: "stop_tunnel", forget_token: true });
  const forgetButton = html`<button type="button" class="quiet" @click=${forget}>Forget the token and turn off</button>`;
  return dialog(
    app,
    "A lasting address",
    html`
      <p>It stays the same all term, and has room for a hall. It needs a Cloudflare account with a domain name, which your IT staff may have.</p>
      <ol class="points">
        <li>In that account, create a tunnel.</li>
        <li>Copy the command that Cloudflare shows, and paste it below.</li>
        <li>Give the tunnel a public hostname, with <b>${own_url}</b> as its service.</li>
      </ol>
      ${agreement(app, field, kind === "named" ? forgetButton : nothing)}`,
  );
}

/**
 * The form that says what a public address means, and starts one.
 * @param {App} app
 * @param {unknown} fields
 * @param {unknown} otherButton
 */
function agreement(app, fields, otherButton) {
  const { kind, installed, at_start } = tunnelOf(app);
  const [provider, download] =
    kind === "command" ? ["The tunnel's provider", false] : ["Cloudflare", !installed];
  const start = submitting(async ({ token = "", remember }) => {
    const { ok } = await app.submit({ type: "start_tunnel", token, download });
    if (ok && kind !== "command") app.send({ type: "remember_tunnel", at_start: Boolean(remember) });
  });
  const remember = html`
    <label class="check"><input type="checkbox" name="remember" ?checked=${at_start}> Do this whenever Pit starts</label>`;
  return html`
    <form class="stack" @submit=${start}>
      ${fields}
      <ul class="points">
        <li>
          <b>${provider} can read the traffic:</b> names, trades, answers, and any student IDs that are typed.
          Rosters and grades pass through only if you open the console on another device.
        </li>
        <li><b>Campus policy may apply</b> to student data and to tunnels. If in doubt, ask your IT staff.</li>
        ${download ? html`<li><b>Pit downloads a program,</b> Cloudflare's own cloudflared, and checks it before running it.</li>` : nothing}
      </ul>
      ${kind === "command" ? nothing : remember} ${problemLine(app)}
      <div class="row wrapping">
        <button class="primary">${download ? "Agree, download and start" : "Agree and start"}</button>
        ${otherButton}
      </div>
    </form>`;
}
