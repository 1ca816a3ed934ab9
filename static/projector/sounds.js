// The bell and the tick of a trade. They are off until someone asks, which browsers insist on anyway.

/** @type {AudioContext | null} */
let audio = null;
let tradesHeard = 0;

export function soundIsOn() {
  return audio !== null;
}

export function toggleSound() {
  audio?.close();
  audio = audio ? null : new AudioContext();
  tone(880, 0.1, 0.1);
}

export function ringBell() {
  for (const overtone of [1, 2, 2.76, 5.4]) tone(587 * overtone, 0.25 / overtone, 3 / overtone);
}

/** @param {number} trades The number so far. One tick stands for all that came since the last draw. */
export function hearTrades(trades) {
  if (trades > tradesHeard) tone(1320, 0.06, 0.06);
  tradesHeard = trades;
}

/**
 * @param {number} frequency
 * @param {number} gain
 * @param {number} seconds
 */
function tone(frequency, gain, seconds) {
  if (!audio) return;
  const [wave, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
  volume.gain.setValueAtTime(gain, audio.currentTime);
  volume.gain.exponentialRampToValueAtTime(0.0001, audio.currentTime + seconds);
  wave.connect(volume).connect(audio.destination);
  wave.start();
  wave.stop(audio.currentTime + seconds);
}
