// The rules being edited. They stay as they were typed, and only the server says what they mean.

import { nextRules } from "../../common/room.js";
import { recall, remember } from "../../common/storage.js";
import { fetchCatalogue, fetchPreview } from "./server.js";

/** @import { App } from "../../common/app.js" */
/** @import { Catalogue, NamedRules, Preview, Problem } from "./server.js" */
/** @import { RulesView } from "../../common/views.js" */

// Long enough that the 1 of 120 is not called too small.
const TYPING_PAUSE_MS = 250;
const KEPT = "rules-draft";

/** @param {unknown} value An option's value as a field shows it. */
export function asTyped(value) {
  return Array.isArray(value) ? value.join(", ") : String(value ?? "none");
}

/**
 * @param {Record<string, unknown>} options
 * @param {Record<string, unknown>} other
 */
export function sameOptions(options, other) {
  return Object.keys(options).every((key) => asTyped(options[key]) === asTyped(other[key]));
}

export class Draft {
  /**
   * @param {App} app
   * @param {Catalogue} catalogue
   */
  constructor(app, catalogue) {
    this.app = app;
    this.catalogue = catalogue;
    /** What the form was last filled from. */
    this.source = this.inForce();
    this.lastInForce = nextRules(app.views).rules;
    this.edited = false;
    /** @type {Record<string, string>} */
    this.typed = {};
    this.students = "";
    this.showsAll = false;
    /** @type {Preview | null} Of the last rules that had no problem. */
    this.preview = null;
    /** @type {Problem[]} */
    this.problems = [];
    this.failure = "";
    this.previewed = "";
    /** The request that `preview` and `problems` answer. */
    this.checked = "";
    this.timer = 0;
    const kept = recall(KEPT);
    this.load(kept?.source ?? this.source, kept?.edits);
  }

  get fields() {
    return this.catalogue.games.find(({ game }) => game === this.source.game)?.fields ?? [];
  }

  get isBroken() {
    return this.fields.some(({ key }) => this.problemWith(key));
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
    const known = [...this.catalogue.saved, ...this.catalogue.presets];
    const origin = known.find((each) => each.name === name && sameOptions(options, each));
    return origin ?? { ...options, game, name, description: "" };
  }

  /**
   * @param {NamedRules} source
   * @param {Record<string, string> | null} [edits] The fields as they were typed, if any was changed.
   */
  load(source, edits) {
    this.source = source;
    this.edited = Boolean(edits);
    this.typed = Object.fromEntries(
      this.fields.map(({ key }) => [key, edits?.[key] ?? asTyped(source[key])]),
    );
    this.showsAll = this.fields.some((each) => !each.common && this.differs(each));
    this.problems = [];
    this.keepForReload();
    this.check();
  }

  /** @param {import("./server.js").Field} field Whether it is set otherwise than in the standard game. */
  differs({ key, standard }) {
    return this.typed[key] !== asTyped(standard);
  }

  /** @type {(key: string, text: string) => void} */
  edit(key, text) {
    if (key === "students") this.students = text;
    else [this.typed[key], this.edited] = [text, true];
    this.keepForReload();
    this.app.draw();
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
      this.problems = problems;
      this.checked = JSON.stringify(this.request());
      this.failure = "";
      this.showsAll ||= this.fields.some(({ key, common }) => !common && this.problemWith(key));
      return preview;
    } catch (error) {
      this.failure = /** @type {Error} */ (error).message;
      return null;
    } finally {
      this.app.draw();
    }
  }

  /** @param {string} key */
  problemWith(key) {
    const own = this.problems.filter(({ option }) => option === key);
    return own.map(({ message }) => message).join(" ");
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
