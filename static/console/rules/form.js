// Rules in a form. They stay as they were typed, and only the server says what they mean.

/** @import { App } from "../../common/app.js" */
/** @import { Catalogue, Field, NamedRules, Problem } from "./server.js" */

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

/** What `fields.js` draws. A subclass says whose rules they are, and has them checked. */
export class RulesForm {
  /**
   * @param {App} app
   * @param {Catalogue} catalogue
   * @param {string} id What the ids of its controls start with.
   */
  constructor(app, catalogue, id) {
    this.app = app;
    this.catalogue = catalogue;
    this.id = id;
    /** What the form was last filled from. */
    this.source = catalogue.presets[0];
    this.edited = false;
    /** @type {Record<string, string>} */
    this.typed = {};
    this.showsAll = false;
    /** @type {Problem[]} */
    this.problems = [];
  }

  get fields() {
    return this.catalogue.games.find(({ game }) => game === this.source.game)?.fields ?? [];
  }

  get isBroken() {
    return this.fields.some(({ key }) => this.problemWith(key));
  }

  /** The presets and the saved rules. */
  get known() {
    return [...this.catalogue.saved, ...this.catalogue.presets];
  }

  /** Which of the `known` rules the form holds, if any. */
  get listed() {
    return this.known.find((each) => !this.edited && JSON.stringify(each) === JSON.stringify(this.source));
  }

  /**
   * @param {{game: string, name: string}} rules With their options.
   * @returns {NamedRules} The preset or saved rules that they came from, unless either has changed.
   */
  origin(rules) {
    return this.known.find((each) => sameOptions(rules, each)) ?? { ...rules, description: "" };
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
  }

  /** @type {(key: string, text: string) => void} */
  edit(key, text) {
    this.typed[key] = text;
    this.edited = true;
  }

  /** @param {Problem[]} problems None is left folded away. */
  mark(problems) {
    this.problems = problems;
    this.showsAll ||= this.fields.some(({ key, common }) => !common && this.problemWith(key));
  }

  /** @param {Field} field Whether it is set otherwise than in the standard game. */
  differs({ key, standard }) {
    return this.typed[key] !== asTyped(standard);
  }

  /** @param {string} key */
  problemWith(key) {
    const own = this.problems.filter(({ option }) => option === key);
    return own.map(({ message }) => message).join(" ");
  }
}
