// The projector's sounds, made from oscillators. They are off until someone asks, which browsers insist on anyway.

import { recall, remember } from "../common/storage.js";

const CHOICE = "pit-sound";
/** A struck bell's partials, as multiples of its pitch. The higher ones are fainter and die sooner. */
const BELL = [1, 2, 2.76, 4.07, 5.4];
const [C5, E5, G5, C6] = [523.25, 659.25, 783.99, 1046.5];
const SILENT = 0.0001;

/** @type {{context: AudioContext, output: AudioNode} | null} */
let audio = recall(CHOICE) ? start() : null;

// After a visit to the console, a browser may keep the page quiet until it is touched.
for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, () => audio?.context.resume());

export function soundIsOn() {
  return audio !== null;
}

/** Whether nobody has turned it on or off in this window. */
export function soundIsUndecided() {
  return recall(CHOICE) === null;
}

export function toggleSound() {
  audio?.context.close();
  audio = audio ? null : start();
  remember(CHOICE, soundIsOn());
  strike(G5, 0, 0.15, 0.8);
}

export const SOUNDS = {
  count: () => tone(C5, 0, 0.2, 0.15),
  open: () => {
    for (const at of [0, 0.16, 0.32]) strike(G5, at, 0.2, 1.4);
  },
  // No two are quite alike, so that a busy room patters and does not beep.
  trade: () => tone(1150 + 500 * Math.random(), 0, 0.05, 0.07, "triangle"),
  closing: () => {
    strike(E5, 0, 0.2, 1);
    strike(C5, 0.3, 0.2, 1.6);
  },
  tick: () => tone(C6, 0, 0.16, 0.06, "square"),
  bell: () => {
    for (let stroke = 0; stroke < 9; stroke++) strike(587.33, stroke * 0.12, 0.16, stroke < 8 ? 0.7 : 3);
  },
  /** @param {number} share How much of the wall has turned. The pitch climbs an octave with it. */
  turn: (share) => tone(C5 * 2 ** share, 0, 0.13, 0.14, "triangle"),
  /** It peaks as the winner appears. */
  fanfare: () => {
    for (const [place, pitch] of [C5, E5].entries()) tone(pitch, 0.4 + place, 0.25, 0.7, "triangle");
    for (const [place, pitch] of [C5, E5, G5, C6].entries())
      tone(pitch, 2.4 + place * 0.1, 0.2, 2.4, "triangle");
  },
};

function start() {
  const context = new AudioContext();
  // Strokes of a bell overlap, and would otherwise clip.
  const output = new DynamicsCompressorNode(context);
  output.connect(context.destination);
  return { context, output };
}

/** @type {(pitch: number, after: number, gain: number, seconds: number) => void} */
function strike(pitch, after, gain, seconds) {
  for (const partial of BELL) tone(pitch * partial, after, gain / partial, seconds / partial);
}

/**
 * @param {number} frequency
 * @param {number} after Seconds from now.
 * @param {number} gain
 * @param {number} seconds
 * @param {OscillatorType} type
 */
function tone(frequency, after, gain, seconds, type = "sine") {
  // A context that is held back would play all that it had missed at once.
  if (!audio || (audio.context.state !== "running" && !navigator.userActivation?.isActive)) return;
  const { context, output } = audio;
  const [wave, volume] = [
    new OscillatorNode(context, { frequency, type }),
    new GainNode(context, { gain: SILENT }),
  ];
  const from = context.currentTime + after;
  volume.gain.setValueAtTime(SILENT, from);
  volume.gain.exponentialRampToValueAtTime(gain, from + 0.005);
  volume.gain.exponentialRampToValueAtTime(SILENT, from + seconds);
  wave.connect(volume).connect(output);
  wave.start(from);
  wave.stop(from + seconds);
}
