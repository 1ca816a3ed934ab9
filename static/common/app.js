// A screen is a function from the app to a template. It is drawn again whenever a view changes, a button is
// pressed or a field is changed. So only other handlers, and whatever ends later, need call `draw`.

import { BackButton } from "./back.js";
import { drawKeepingFocus } from "./focus.js";
import { busyUntil } from "./gesture.js";
import { Link } from "./link.js";
import { html, render } from "./lit.js";
import { keepScreenAwake } from "./wake-lock.js";

/** @import { Answer, Command } from "./views.js" */

const TICK_MS = 200;
const NOTICE_MS = 5000;

/** @typedef {{text: string, kind: "pending" | "done" | "refused", at: number}} Notice */

export class App {
  /**
   * @param {"phone" | "projector" | "console"} role
   * @param {(app: App) => unknown} screen
   */
  constructor(role, screen) {
    this.role = role;
    this.screen = screen;
    /** @type {((app: App) => unknown) | null} The open dialog, drawn over the screen. */
    this.dialog = null;
    /** @type {((app: App) => unknown) | null} The dialog that the open one covers. */
    this.covered = null;
    this.back = new BackButton(() => this.closeDialog());
    /** @type {Notice | null} */
    this.lastNotice = null;
    this.drawing = false;
    this.link = new Link({ role, code: document.documentElement.dataset.code }, () => this.draw());
    setInterval(() => (this.views.class?.clock_rate || this.lastNotice) && this.draw(), TICK_MS);
    const onClick = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest("button") && this.draw();
    addEventListener("click", onClick, { capture: true });
    addEventListener("input", () => this.draw(), { capture: true });
    this.draw();
  }

  get views() {
    return this.link.views;
  }

  /** What became of the latest action, for a few seconds. */
  get notice() {
    const notice = this.lastNotice;
    if (notice && notice.kind !== "pending" && performance.now() - notice.at > NOTICE_MS)
      this.lastNotice = null;
    return this.lastNotice;
  }

  /** The reason, if the latest action was refused just now. */
  get problem() {
    return this.notice?.kind === "refused" ? this.notice.text : "";
  }

  /**
   * @param {string} text
   * @param {Notice["kind"]} kind
   */
  say(text, kind) {
    this.lastNotice = text ? { text, kind, at: performance.now() } : null;
    this.draw();
  }

  /**
   * Sends a command, and keeps `notice` up to date with what becomes of it.
   * @param {Command} command
   * @param {{pending?: string, done?: string, slow?: boolean}} options
   * @returns {Promise<Answer>}
   */
  async send(command, { pending = "", done = "", slow = false } = {}) {
    this.say(pending, "pending");
    // The line may be slow, and whoever pressed would then press again.
    const answer = await busyUntil(this.link.send(command, slow));
    this.say(answer.ok ? done : (answer.message ?? ""), answer.ok ? "done" : "refused");
    return answer;
  }

  /** @type {App["send"]} Sends a dialog's command, and closes the dialog unless it is refused. */
  async submit(command, words) {
    const answer = await this.send(command, words);
    if (answer.ok) this.show(null);
    return answer;
  }

  /** @param {() => Promise<unknown>} act If it fails, its error's message becomes the `notice`. */
  async attempt(act) {
    await act().catch((error) => this.say(error.message, "refused"));
    this.draw();
  }

  /** @param {((app: App) => unknown) | null} dialog */
  show(dialog) {
    this.dialog = dialog;
    this.covered = null;
    if (dialog) this.lastNotice = null;
    this.draw();
  }

  /** @param {(app: App) => unknown} dialog The one that is open now comes back after `closeDialog`. */
  showOver(dialog) {
    const covered = this.dialog;
    this.show(dialog);
    this.covered = covered;
  }

  closeDialog() {
    this.show(this.covered);
  }

  draw() {
    if (this.drawing) return;
    this.drawing = true;
    requestAnimationFrame(() => {
      this.drawing = false;
      const inClass = this.link.online && !["closed", "ended"].includes(this.views.class.phase);
      keepScreenAwake(inClass && this.role !== "phone");
      const [page, root] = [this.page(), /** @type {HTMLElement} */ (document.getElementById("app"))];
      drawKeepingFocus(() => render(page, root), Boolean(this.dialog));
      this.back.follow(this.dialog ? 1 + Number(Boolean(this.covered)) : 0);
    });
  }

  /** @private */
  page() {
    if (this.link.refusal) return message("Pit cannot connect", this.link.refusal);
    if (!this.views.class) return message("Connecting…", "This should take only a moment.");
    // A phone has its student's result to show.
    if (this.views.class.phase === "closed" && this.role !== "phone") {
      const [address, words] =
        this.role === "console"
          ? ["/console#past", "See all classes"]
          : ["/", "Type the code on the projector"];
      return message("This class is not running", html`<a href=${address}>${words}</a>`);
    }
    return html`${this.screen(this)}${this.dialog?.(this)}`;
  }
}

/**
 * @param {string} title
 * @param {unknown} detail
 */
function message(title, detail) {
  return html`<main class="sheet" tabindex="-1"><h1>${title}</h1><p>${detail}</p></main>`;
}
