// The connection to the server: views and the clock come in, and commands go out until they are answered.

import { io } from "socket.io-client";
import { patched } from "./patch.js";
import { BUNDLE, reloadForNewVersion } from "./ready.js";

/** @import { Operation } from "./patch.js" */
/** @import { Answer, Command, Views } from "./views.js" */

const RESEND_MS = 1000;
// A socket can look alive long after the Wi-Fi has gone. Silence is the quicker sign.
const DOUBT_MS = 2500;
const GIVE_UP_MS = 6000;
const TURNED_AWAY_MS = 3000;
// The server hangs up on far more than this, and resending would only cut the line again.
const MOST_CHARACTERS = 16_000;
// Socket.IO tries the other transport after an error, but not after a silence, which is what some proxies give.
const WEBSOCKET_FIRST = { transports: ["websocket", "polling"], tryAllTransports: true, timeout: 3000 };
const POLLING_FIRST = { transports: ["polling", "websocket"], tryAllTransports: false, timeout: 8000 };

export class Link {
  /**
   * @param {{role: string, code?: string}} auth
   * @param {() => void} onChange
   */
  constructor({ role, code }, onChange) {
    this.views = /** @type {Views} */ ({});
    /** Why the server will not take this connection, if it will not. */
    this.refusal = "";
    this.onChange = onChange;
    this.synced = false;
    /** @type {Record<string, number>} */
    this.numbers = {};
    /** @type {Map<string, {message: object, sentAt: number, slow: boolean, resolve: (answer: Answer) => void}>} */
    this.unanswered = new Map();
    this.clock = { ms: 0, at: 0 };
    /** @type {number | null} */
    this.waitingSince = null;

    this.route = WEBSOCKET_FIRST;

    this.socket = io({
      // The instructor's screens follow a class to the one that takes its place.
      auth: (give) => give({ role, code: code && (this.views.class?.code ?? code), bundle: BUNDLE }),
      ...this.route,
      reconnectionDelay: 500,
      reconnectionDelayMax: 3000,
    });
    this.socket.on("news", ({ views, answers }) => {
      for (const view of views) this.receiveView(view);
      for (const answer of answers) this.receiveAnswer(answer);
      onChange();
    });
    this.socket.on("connect", () => {
      this.refusal = "";
      this.waitingSince = null;
    });
    this.socket.on("disconnect", (reason) => {
      this.synced = false;
      this.clock = { ms: this.now(), at: Number.POSITIVE_INFINITY };
      this.tryNext(WEBSOCKET_FIRST);
      if (reason === "io server disconnect") this.socket.connect();
      onChange();
    });
    this.socket.on("connect_error", (error) => {
      const { code, retry } = /** @type {any} */ (error).data ?? {};
      if (!this.socket.active) this.refusal = error.message;
      if (code === "outdated") reloadForNewVersion();
      if (retry) setTimeout(() => this.socket.connect(), TURNED_AWAY_MS * (0.5 + Math.random()));
      if (this.socket.active && (error.message === "timeout" || this.route === POLLING_FIRST))
        this.changeTransport();
      onChange();
    });
    document.addEventListener("visibilitychange", () => document.hidden || this.resync());
    addEventListener("offline", () => this.resync());
    addEventListener("online", () => this.resync());
    setInterval(() => this.chase(), RESEND_MS / 2);
  }

  get online() {
    return this.synced && this.silence() < DOUBT_MS;
  }

  /** The hand's clock, which follows the server's whatever this device's says, and stands still offline. */
  now() {
    const offlineMs = Math.max(0, this.silence() - DOUBT_MS);
    const elapsed = Math.max(0, performance.now() - this.clock.at - offlineMs);
    return this.clock.ms + elapsed * (this.views.class?.clock_rate ?? 0);
  }

  /**
   * Nothing is queued while offline: by the time it arrived, the market would have moved on.
   * @param {Command} command
   * @param {boolean} slow Whether its answer may take long, which is then no sign of a lost connection.
   * @returns {Promise<Answer>}
   */
  send(command, slow = false) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const unsent = (/** @type {string} */ code, /** @type {string} */ why) =>
      Promise.resolve({ id, ok: false, code, message: `${why} That was not sent.` });
    if (!this.online) return unsent("offline", "You are offline.");
    if (JSON.stringify(command).length > MOST_CHARACTERS) return unsent("too_large", "It is too long.");
    const message = { id, hand: this.views.class.hand?.number ?? 0, ms: Math.round(this.now()), ...command };
    this.socket.emit("command", message);
    const sentAt = performance.now();
    if (!slow) this.waitingSince ??= sentAt;
    return new Promise((resolve) => this.unanswered.set(id, { message, sentAt, slow, resolve }));
  }

  /** Asks for every view afresh, which also tests the connection. */
  resync() {
    if (this.socket.connected) {
      this.waitingSince ??= performance.now();
      this.socket.emit("resync");
    } else if (this.socket.active) {
      this.reconnect();
    }
  }

  /** @private */
  silence() {
    return this.waitingSince === null ? 0 : performance.now() - this.waitingSince;
  }

  /** @private */
  reconnect() {
    this.socket.disconnect().connect();
    this.waitingSince = null;
  }

  /**
   * @private
   * @param {typeof WEBSOCKET_FIRST} route
   */
  tryNext(route) {
    this.route = route;
    Object.assign(this.socket.io.opts, route);
    this.socket.io.timeout(route.timeout);
  }

  /** @private */
  changeTransport() {
    this.tryNext(this.route === WEBSOCKET_FIRST ? POLLING_FIRST : WEBSOCKET_FIRST);
    // At once, without Socket.IO's growing delay, but only after it has finished with the failed attempt.
    setTimeout(() => this.socket.active && this.reconnect());
  }

  /** @private */
  chase() {
    if (!this.socket.connected) return;
    if (this.silence() > GIVE_UP_MS) return this.reconnect();
    for (const waiting of this.unanswered.values()) {
      if (performance.now() - waiting.sentAt < RESEND_MS) continue;
      waiting.sentAt = performance.now();
      if (!waiting.slow) this.waitingSince ??= waiting.sentAt;
      this.socket.emit("command", waiting.message);
    }
    if (!this.online) this.onChange();
  }

  /**
   * @private
   * @param {{name: keyof Views, n: number, ms: number, whole?: any, patch: Operation[]}} message
   */
  receiveView({ name, n, ms, whole, patch }) {
    if (!whole && n !== this.numbers[name] + 1) return this.resync();
    this.views[name] = whole ?? patched(this.views[name], patch);
    this.numbers[name] = n;
    this.clock = { ms, at: performance.now() };
    if (whole && name === "class") {
      this.synced = true;
      this.waitingSince = null;
    }
  }

  /**
   * @private
   * @param {Answer} answer
   */
  receiveAnswer(answer) {
    this.waitingSince = null;
    this.unanswered.get(answer.id)?.resolve(answer);
    this.unanswered.delete(answer.id);
  }
}
