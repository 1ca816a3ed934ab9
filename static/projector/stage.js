// What the projector is showing: the scene, the table in the spotlight, and how far the reveal has got.

import { hostedInPlay, studentsDeal, tablesOf } from "../common/room.js";

/** @import { ClassView, Views } from "../common/views.js" */
/** @typedef {"lobby" | "countdown" | "floor" | "hosted" | "standings" | "podium"} Scene */

export const ROTATE_MS = 12_000;
const REVEAL_MS = 16_000;
/** With more tables than this, the wall is the view. */
const MOST_IN_TURN = 3;
const OPENING_MS = 1500;
/** The tiles start to turn after the bell has rung, or after the cards in the spotlight. */
const BEFORE_TURNING_MS = { wall: 1600, spotlight: 3600 };
const [ALL_TURN_MS, SLOWEST_TURN_MS] = [6000, 600];
/** A large wall turns several tiles at a time, so that a slow computer keeps up. */
const LEAST_DRAW_MS = 120;
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The scenes that the arrow keys step through.
 * @param {ClassView} room
 * @param {boolean} ranked Whether there are standings.
 * @returns {Scene[]}
 */
function scenesOf({ phase, hand, finished_hands }, ranked) {
  if (phase === "countdown") return ["countdown"];
  if (phase === "playing") return ["floor"];
  if (phase === "ended") return ranked ? ["podium", "standings"] : ["standings"];
  // A lobby has standings after a void.
  if (phase !== "results") return finished_hands.length ? ["lobby", "standings"] : ["lobby"];
  // A practice hand moves no bank, so its standings would be old news.
  if (hand?.practice) return ["floor", "lobby"];
  return hand?.final ? ["floor", "podium", "standings", "lobby"] : ["floor", "standings", "lobby"];
}

class Stage {
  constructor() {
    /** @type {Scene[]} */
    this.scenes = ["lobby"];
    this.step = 0;
    this.tables = 0;
    /** @type {number | null} The place of the table that was last put in the spotlight. */
    this.chosen = null;
    this.pinned = false;
    this.paused = false;
    this.moment = "";
    /** When this screen saw the hand open or close. One that was not on then has missed it. */
    this.rungAt = Number.NEGATIVE_INFINITY;
    this.rules = "";
    this.timer = 0;
    this.frame = 0;
    /** Set by whoever draws the stage. */
    this.onChange = () => {};
  }

  get scene() {
    return this.scenes[this.step];
  }

  get hasWall() {
    return this.tables > MOST_IN_TURN;
  }

  /** Whether the tables take turns in the spotlight, with their tiles beside it. */
  get rotates() {
    return this.tables > 1 && !this.hasWall;
  }

  /** The place of the table in the spotlight, or null for the wall. */
  get spotlit() {
    return this.hasWall ? this.chosen : (this.chosen ?? 0);
  }

  get justRung() {
    return performance.now() - this.rungAt < OPENING_MS;
  }

  get isOpening() {
    return this.justRung && this.moment.endsWith("playing");
  }

  /** How many tiles are face up. While some are still to turn, it asks to be drawn again. */
  turned() {
    if (!this.moment.endsWith("results")) return 0;
    const since = performance.now() - this.rungAt - BEFORE_TURNING_MS[this.hasWall ? "wall" : "spotlight"];
    const eachMs = Math.min(ALL_TURN_MS / this.tables, SLOWEST_TURN_MS);
    const count = Math.ceil(since / eachMs);
    if (STILL.matches || count >= this.tables) return this.tables;
    clearTimeout(this.frame);
    this.frame = setTimeout(this.onChange, Math.max(count * eachMs - since, LEAST_DRAW_MS));
    return Math.max(0, count);
  }

  /** @param {Views} views */
  follow(views) {
    this.paused = Boolean(views.class.hand?.paused || views.hosted_tables.paused?.reason === "instructor");
    if (studentsDeal(views) || hostedInPlay(views).length) this.followHosted(views);
    else this.followHand(views);
  }

  /**
   * The large QR code stays up until the first hand is dealt.
   * @private
   * @param {Views} views
   */
  followHosted(views) {
    const begun = hostedInPlay(views).length > 0 || views.people.ranked_by === "average";
    const moment = `${views.class.code} hosted ${begun}`;
    if (moment === this.moment) return;
    clearTimeout(this.timer);
    [this.moment, this.step] = [moment, 0];
    this.scenes = begun ? ["hosted", "standings", "lobby"] : ["lobby", "hosted"];
  }

  /**
   * @private
   * @param {Views} views
   */
  followHand(views) {
    const room = views.class;
    const hand = `${room.code} ${room.hand?.number}`;
    const [moment, rules] = [`${hand} ${room.phase}`, JSON.stringify(room.rules)];
    this.tables = tablesOf(views).length;
    if (moment !== this.moment) {
      const rung = this.moment.startsWith(`${hand} `) && ["playing", "results"].includes(room.phase);
      this.rungAt = rung ? performance.now() : Number.NEGATIVE_INFINITY;
      const afterOpenTables = this.moment === `${room.code} hosted true` && room.phase !== "ended";
      this.scenes = scenesOf(
        room,
        Object.values(views.people.students).some(({ rank }) => rank),
      );
      this.step = 0;
      if (this.hasWall || room.phase !== "results") [this.chosen, this.pinned] = [null, false];
      if (afterOpenTables) this.step = Math.max(0, this.scenes.indexOf("standings"));
      else if (this.scenes.length > 1 && room.phase !== "ended") this.after(REVEAL_MS, () => this.move(1));
      else this.rotate();
    } else if (rules !== this.rules) {
      this.step = Math.max(0, this.scenes.indexOf("lobby"));
      clearTimeout(this.timer);
    }
    [this.moment, this.rules] = [moment, rules];
  }

  /** @param {number} by Steps through the scenes or, where there is only one, through the tables. */
  move(by) {
    if (this.scenes.length === 1) return this.nextTable(by);
    clearTimeout(this.timer);
    this.step = Math.min(Math.max(this.step + by, 0), this.scenes.length - 1);
    this.onChange();
  }

  /** @param {number} by It wraps round, by way of the wall if there is one. */
  nextTable(by) {
    const stops = Math.max(1, this.tables + Number(this.hasWall));
    const place = ((this.spotlit ?? this.tables) + by + stops) % stops;
    this.spotlight(place < this.tables ? place : null);
  }

  /**
   * @param {number | null} place A table's place on the floor, or null for the wall.
   * @param {boolean} pinned
   */
  spotlight(place, pinned = this.pinned) {
    [this.chosen, this.pinned] = [place, pinned];
    this.rotate();
    this.onChange();
  }

  /** @private */
  rotate() {
    this.after(ROTATE_MS, () => this.rotates && !this.pinned && this.nextTable(1));
  }

  /**
   * @private
   * @param {number} ms
   * @param {() => void} act
   */
  after(ms, act) {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}

export const stage = new Stage();
