// The rules on the Rules tab, and how they stand to the class's own.

import { nextRules } from "../../common/room.js";
import { recall, remember } from "../../common/storage.js";
import { RulesForm, sameOptions } from "./form.js";
import { fetchCatalogue, fetchPreview } from "./server.js";

/** @import { App } from "../../common/app.js" */
/** @import { Catalogue, NamedRules, Preview } from "./server.js" */
/** @import { RulesView } from "../../common/views.js" */

// Long enough that the 1 of 120 is not called too small.
const TYPING_PAUSE_MS = 250;
const KEPT = "rules-draft";

export class Draft extends RulesForm {
  /**
   * @param {App} app
   * @param {Catalogue} catalogue
   */
  constructor(app, catalogue) {
    super(app, catalogue, "rule");
    this.lastInForce = nextRules(app.views).rules;
    this.students = "";
    /** @type {Preview | null} Of the last rules that had no problem. */
    this.preview = null;
    this.failure = "";
    this.previewed = "";
    /** The request that `preview` and `problems` answer. */
    this.checked = "";
    this.timer = 0;
    const kept = recall(KEPT);
    this.load(kept?.source ?? this.inForce(), kept?.edits);
  }

  /** Whether the form holds just what the next hand would be dealt under. */
  get isInForce() {
    return this.holds(nextRules(this.app.views).rules);
  }

  /** Whether it holds what side B of a split room would be. */
  get isSideB() {
    const { split } = nextRules(this.app.views);
    // Side B is given a name of its own, if it came with side A's.
    return Boolean(split && this.preview && this.holds({ ...split, name: this.preview.rules.name }));
  }

  /** A form that held the rules in force keeps up when a lesson or another class changes them. */
  followTheClass() {
    const [before, now] = [this.lastInForce, nextRules(this.app.views).rules];
    if (before.name === now.name && sameOptions(before.options, now.options)) return;
    this.lastInForce = now;
    if (this.holds(before)) this.load(this.inForce());
  }

  /** The rules in force, as the preset or saved rules that they came from if those have not changed. */
  inForce() {
    const { game, name, options } = nextRules(this.app.views).rules;
    return this.origin({ ...options, game, name });
  }

  /**
   * @param {NamedRules} source
   * @param {Record<string, string> | null} [edits] The fields as they were typed, if any was changed.
   */
  load(source, edits) {
    super.load(source, edits);
    this.keepForReload();
    this.check();
  }

  /** @type {(key: string, text: string) => void} */
  edit(key, text) {
    if (key === "students") this.students = text;
    else super.edit(key, text);
    this.keepForReload();
  }

  /** A reload brings back rules that are not in force yet, even if it comes before the next frame. */
  keepForReload() {
    const used = this.checked === JSON.stringify(this.request()) && this.isInForce;
    remember(KEPT, used ? null : { source: this.source, edits: this.edited ? this.typed : null });
  }

  /** Previews again after a pause, if the form or the class has changed. */
  keepFresh() {
    if (this.previewed === this.fingerprint()) return;
    this.previewed = this.fingerprint();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(), TYPING_PAUSE_MS);
  }

  /** @returns {Promise<Preview | null>} The form as the server reads it now, unless it has problems. */
  async check() {
    clearTimeout(this.timer);
    const asked = this.fingerprint();
    this.previewed = asked;
    try {
      const { preview, problems } = await fetchPreview(this.request());
      if (asked !== this.fingerprint()) return this.check();
      this.preview = preview ?? this.preview;
      this.mark(problems);
      this.checked = JSON.stringify(this.request());
      this.failure = "";
      return preview;
    } catch (error) {
      this.failure = /** @type {Error} */ (error).message;
      return null;
    } finally {
      this.app.draw();
    }
  }

  async refreshCatalogue() {
    try {
      this.catalogue = await fetchCatalogue();
    } catch (error) {
      this.failure = /** @type {Error} */ (error).message;
    }
    this.app.draw();
  }

  /**
   * @private
   * @param {RulesView} rules
   */
  holds({ name, options }) {
    const shown = this.isBroken ? null : this.preview?.rules;
    return shown?.name === name && sameOptions(shown.options, options);
  }

  /** @private Changed rules give up their name, so that students are never told the wrong one. */
  request() {
    const { game, name, description } = this.source;
    const values = { game, ...this.typed, ...(this.edited ? {} : { name, description }) };
    return { values, students: this.students };
  }

  /** @private */
  fingerprint() {
    const seated = this.app.views.people.next_tables.map(({ students }) => students.length);
    return JSON.stringify([this.request(), seated, nextRules(this.app.views).rules.options]);
  }
}
