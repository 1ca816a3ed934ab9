// What the projector is showing: the scene, and the table in the spotlight.

import { hostedInPlay, studentsDeal } from "../common/room.js";
import { ringBell } from "./sounds.js";

/** @import { ClassView, Views } from "../common/views.js" */
/** @typedef {"lobby" | "countdown" | "floor" | "hosted" | "standings"} Scene */

export const ROTATE_MS = 12_000;
const REVEAL_MS = 16_000;

/** @type {Record<ClassView["phase"], Scene[]>} The scenes of each phase, which the arrow keys step through. */
const SCENES = {
  closed: ["lobby"],
  lobby: ["lobby", "standings"],
  countdown: ["countdown"],
  playing: ["floor"],
  results: ["floor", "standings", "lobby"],
  ended: ["standings"],
};

class Stage {
  constructor() {
    /** @type {Scene[]} */
    this.scenes = ["lobby"];
    this.step = 0;
    this.turn = 0;
    this.pinned = false;
    /** Where the spotlight goes by itself. The floor sets it, since it knows how its tiles are paged. */
    this.nextTurn = 1;
    this.moment = "";
    this.rules = "";
    this.timer = 0;
    /** Set by whoever draws the stage. */
    this.onChange = () => {};
  }

  get scene() {
    return this.scenes[this.step];
  }

  /** @param {Views} views */
  follow(views) {
    if (studentsDeal(views) || hostedInPlay(views).length) this.followHosted(views);
    else this.followHand(views.class);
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
   * @param {ClassView} room
   */
  followHand(room) {
    const [moment, rules] = [`${room.code} ${room.hand?.number} ${room.phase}`, JSON.stringify(room.rules)];
    if (moment !== this.moment) {
      if (this.moment.endsWith("playing") && room.phase === "results") ringBell();
      // A practice hand moves no bank, so its standings would be old news. A lobby has some after a void.
      const stale =
        room.phase === "lobby"
          ? !room.finished_hands.length
          : room.phase === "results" && room.hand?.practice;
      this.scenes = SCENES[room.phase].filter((scene) => !(stale && scene === "standings"));
      this.step = 0;
      if (this.scenes.length > 1) this.after(REVEAL_MS, () => this.move(1));
      else this.rotate();
    } else if (rules !== this.rules) {
      this.step = Math.max(0, this.scenes.indexOf("lobby"));
      clearTimeout(this.timer);
    }
    [this.moment, this.rules] = [moment, rules];
  }

  /** @param {number} by Steps through the scenes or, where there is only one, through the tables. */
  move(by) {
    if (this.scenes.length === 1) return this.spotlight(this.turn + by);
    clearTimeout(this.timer);
    this.step = Math.min(Math.max(this.step + by, 0), this.scenes.length - 1);
    this.onChange();
  }

  /**
   * @param {number} turn A table's place on the floor. It wraps round.
   * @param {boolean} pinned
   */
  spotlight(turn, pinned = this.pinned) {
    [this.turn, this.pinned] = [turn, pinned];
    this.rotate();
    this.onChange();
  }

  /** @private */
  rotate() {
    this.after(ROTATE_MS, () => this.pinned || this.spotlight(this.nextTurn));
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
