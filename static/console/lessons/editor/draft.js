// The plan being edited. It stays as it was typed, and only the server says what is wrong with it.

import { recall, remember } from "../../../common/storage.js";
import { checkDraft, saveDraft, uploadPicture } from "./server.js";

/** @import { App } from "../../../common/app.js" */
/** @import { PreviewView } from "../../../common/lesson-views.js" */
/** @import { Catalogue } from "../../rules/server.js" */
/** @import { Editing, Forms, Mistake, Section } from "./server.js" */

const TYPING_PAUSE_MS = 250;
const KEPT = "lesson-draft";
/** In the place of a step's index: the plan's own fields. */
export const DETAILS = -1;

/**
 * @typedef {object} Work What a reload brings back, with the `Editing`.
 * @property {string} opened The plan as it was at first, in JSON.
 * @property {number} index The step whose form is shown, or `DETAILS`.
 * @property {{index: number, step: Section}[]} deleted
 */

/** @returns {(Editing & Work) | null} */
export function keptDraft() {
  return recall(KEPT);
}

export class PlanDraft {
  /**
   * @param {App} app
   * @param {Forms} forms
   * @param {Catalogue} catalogue The rules editor's.
   * @param {Editing & Partial<Work>} start
   */
  constructor(app, forms, catalogue, { plan, key, version, opened, index, deleted }) {
    this.app = app;
    this.forms = forms;
    this.catalogue = catalogue;
    this.plan = plan;
    this.replaces = { key, version };
    this.opened = opened ?? JSON.stringify(plan);
    this.index = index ?? DETAILS;
    this.deleted = deleted ?? [];
    /** @type {(Mistake & {section: Section})[]} They stay with their step when it moves. */
    this.mistakes = [];
    /** A field that is merely still blank is no mistake until then. */
    this.triedToSave = false;
    /** @type {number[]} */
    this.startsAt = [];
    /** @type {PreviewView | null} */
    this.preview = null;
    /** @type {Set<Section>} The steps whose pictures are on their way. */
    this.uploading = new Set();
    /** @type {Map<Section, string>} Why a step's latest picture was refused. */
    this.refusedPictures = new Map();
    this.failure = "";
    this.wasOnline = app.link.online;
    this.isClosed = false;
    this.changes = 0;
    this.timer = 0;
    this.changed();
  }

  /** The step whose form is shown, or else the plan. */
  get section() {
    return this.plan.steps[this.index] ?? this.plan;
  }

  /** @returns {Editing} */
  get editing() {
    return { plan: this.plan, ...this.replaces };
  }

  get isChanged() {
    return JSON.stringify(this.plan) !== this.opened;
  }

  /** @param {Section} step */
  kindOf(step) {
    return this.forms.kinds.find(({ kind }) => kind === step.kind) ?? this.forms.kinds[0];
  }

  /** @param {Section} section */
  mistakesIn(section) {
    return this.mistakes.filter((each) => each.section === section && (this.triedToSave || !each.is_blank));
  }

  /** @type {(section: Section, key: string, value: unknown) => void} */
  set(section, key, value) {
    section[key] = value;
    if (key === "kind") this.giveRules(section);
    this.changed(TYPING_PAUSE_MS);
  }

  /** @param {number} index */
  show(index) {
    this.index = index;
    this.changed();
  }

  /** @param {Section} step It goes after the step that is shown, or else at the end. */
  add(step) {
    this.giveRules(step);
    this.insert(this.index === DETAILS ? this.plan.steps.length : this.index + 1, step);
  }

  /** @param {number} index Where the step that is shown is to go. */
  moveTo(index) {
    this.insert(index, this.plan.steps.splice(this.index, 1)[0]);
  }

  /** Deletes the step that is shown. */
  remove() {
    const { index, plan } = this;
    this.deleted.push({ index, step: plan.steps.splice(index, 1)[0] });
    this.show(Math.min(index, plan.steps.length - 1));
  }

  /** Brings back the step that was deleted last. */
  restore() {
    const last = this.deleted.pop();
    if (last) this.insert(Math.min(last.index, this.plan.steps.length), last.step);
  }

  /** @type {(step: Section, key: string, file: File) => Promise<void>} */
  async setPicture(step, key, file) {
    this.uploading.add(step);
    this.refusedPictures.delete(step);
    this.app.draw();
    try {
      step[key] = (await uploadPicture(file, this.forms.max_picture_bytes)).name;
    } catch (error) {
      this.refusedPictures.set(step, /** @type {Error} */ (error).message);
    }
    this.uploading.delete(step);
    this.changed();
  }

  /** What was typed while Pit was out of reach is checked once it is back. */
  followTheConnection() {
    const { online } = this.app.link;
    if (online && !this.wasOnline) this.changed();
    this.wasOnline = online;
  }

  /** @returns {Promise<string | undefined>} The saved plan's key. With none, `failure` or `mistakes` says why. */
  async save() {
    this.triedToSave = true;
    const steps = [...this.plan.steps];
    const answer = await this.ask(saveDraft(this.editing));
    if (answer) this.mark(answer.mistakes, steps);
    return answer?.key;
  }

  close() {
    this.isClosed = true;
    clearTimeout(this.timer);
    remember(KEPT, null);
  }

  /**
   * @private
   * @param {number} index
   * @param {Section} step
   */
  insert(index, step) {
    this.plan.steps.splice(index, 0, step);
    this.show(index);
  }

  /**
   * @private
   * @param {Section} step If it needs rules and has none, it gets the first preset.
   */
  giveRules(step) {
    const { description, ...rules } = this.catalogue.presets[0];
    for (const { key, control, required } of this.kindOf(step).fields)
      if (control === "rules" && required) step[key] ??= { ...rules };
  }

  /** @private Keeps the draft for a reload, and has it checked after a pause. */
  changed(pauseMs = 0) {
    if (this.isClosed) return;
    const { editing, opened, index, deleted } = this;
    remember(KEPT, { ...editing, opened, index, deleted });
    this.changes++;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(), pauseMs);
    this.app.draw();
  }

  /** @private */
  async check() {
    const { changes, plan, index } = this;
    const answer = await this.ask(checkDraft(this.editing, Math.max(index, 0)));
    if (!answer || changes !== this.changes) return;
    this.mark(answer.mistakes, plan.steps);
    this.startsAt = answer.starts_at;
    this.preview = answer.preview;
  }

  /**
   * @private
   * @param {Mistake[]} mistakes
   * @param {Section[]} steps As they stood when the server was asked.
   */
  mark(mistakes, steps) {
    this.mistakes = mistakes.map((each) => ({ ...each, section: steps[each.step ?? DETAILS] ?? this.plan }));
  }

  /**
   * @private
   * @template T
   * @param {Promise<T>} request
   * @returns {Promise<T | null>} Null if it fails, and then `failure` says why.
   */
  async ask(request) {
    try {
      const answer = await request;
      this.failure = "";
      return answer;
    } catch (error) {
      this.failure = `${/** @type {Error} */ (error).message} Your draft is kept in this tab.`;
      return null;
    } finally {
      this.app.draw();
    }
  }
}
