// The moment that a replay is showing, and how that moves.

const TICK_MS = 100;
const SPEEDS = [1, 4, 16];

export class Playhead {
  /**
   * @param {import("./load.js").Replay["steps"]} steps
   * @param {() => void} onMove
   */
  constructor(steps, onMove) {
    this.steps = steps;
    this.onMove = onMove;
    this.index = 0;
    this.ms = 0;
    this.speed = SPEEDS[1];
    this.timer = 0;
  }

  get step() {
    return this.steps[this.index];
  }

  get lengthMs() {
    return this.steps[this.steps.length - 1].ms;
  }

  get over() {
    return this.index === this.steps.length - 1;
  }

  get playing() {
    return this.timer !== 0;
  }

  /** @param {number} index */
  goTo(index) {
    this.index = Math.max(0, Math.min(index, this.steps.length - 1));
    this.ms = this.step.ms;
    this.pause();
  }

  /** @param {number} ms A trade at just that time is chosen over whatever followed it at once. */
  seek(ms) {
    const trade = this.steps.findIndex((step) => step.ms === ms && step.traded);
    this.goTo(trade >= 0 ? trade : this.latestAt(ms));
  }

  /** @param {number} number From 1. Several trades can share a time, as the fills of one order do, or a step. */
  seekTrade(number) {
    const index = this.steps.findIndex((step) => step.frame.trades >= number);
    if (index >= 0) this.goTo(index);
  }

  /** @param {1 | -1} way */
  toTrade(way) {
    let index = this.index + way;
    while (this.steps[index] && !this.steps[index].traded) index += way;
    this.goTo(index);
  }

  toggle() {
    if (this.playing) return this.pause();
    if (this.over) this.goTo(0);
    this.timer = setInterval(() => this.tick(), TICK_MS);
    this.onMove();
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    this.onMove();
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.onMove();
  }

  /** @private */
  tick() {
    this.ms = Math.min(this.ms + TICK_MS * this.speed, this.lengthMs);
    this.index = this.latestAt(this.ms);
    if (this.over) this.pause();
    else this.onMove();
  }

  /**
   * @private
   * @param {number} ms
   */
  latestAt(ms) {
    const next = this.steps.findIndex((step) => step.ms > ms);
    return next < 0 ? this.steps.length - 1 : next - 1;
  }
}
