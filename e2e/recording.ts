import fs from 'node:fs';
import path from 'node:path';
import { build } from 'vite';

const RATE = 32_000;
const FOLDER = 'test-results/sound';

/** Puts the app's own sound code into the page, where `record` can reach it. */
export async function loadSound(page) {
  for (const name of ['cues', 'loop', 'mixer']) {
    const lib = { entry: `src/renderer/sound/${name}.ts`, formats: ['iife'], name: 'sound' };
    const rolldownOptions = { output: { extend: true } };
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'silent',
      build: { lib, rolldownOptions, write: false },
    });
    await page.evaluate(output[0].code);
  }
}

/** Runs in the page. Renders music for one loop and the start of the next. Returns 16-bit samples in base 64. */
async function render({ music, cue, rate }) {
  const { recordLoop, Mixer } = window.sound;
  const loop = music && (await recordLoop(...music));
  const context = new OfflineAudioContext(1, rate * (loop ? loop.seconds + 2 : 3.6), rate);
  const mixer = new Mixer(context);
  if (loop) mixer.playMusic(loop, 1);
  if (cue) void context.suspend(loop ? 1 : 0).then(() => (mixer.playCue(cue, 1), context.resume()));
  const samples = (await context.startRendering()).getChannelData(0);
  const whole = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 32_767);
  return { base64: new Uint8Array(whole.buffer).toBase64(), seam: loop?.seconds };
}

function wavOf(bytes) {
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  header.writeUInt32LE(36 + bytes.length, 4);
  header.writeUInt32LE(16, 16); // Length of the format chunk
  header.writeUInt16LE(1, 20); // PCM
  header.writeUInt16LE(1, 22); // Channels
  header.writeUInt32LE(RATE, 24);
  header.writeUInt32LE(RATE * 2, 28);
  header.writeUInt16LE(2, 32); // Bytes per sample
  header.writeUInt16LE(16, 34);
  header.writeUInt32LE(bytes.length, 40);
  return Buffer.concat([header, bytes]);
}

const decibels = (level) => Math.round(200 * Math.log10(level)) / 10;
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const rmsOf = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
const changesOf = (samples) => samples.subarray(1).map((sample, index) => sample - samples[index]);
const between = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));

/** The level of each consecutive piece of the sound that lasts `seconds`. */
const levelsOf = (samples, seconds) =>
  Array.from({ length: samples.length / RATE / seconds }, (_, index) =>
    rmsOf(between(samples, index * seconds, (index + 1) * seconds)),
  );

/** Counts the notes that are struck. Each one is a sudden rise in the high frequencies. */
function strikesIn(samples) {
  const levels = levelsOf(changesOf(changesOf(samples)), 0.02);
  const isRising = (index) => levels[index] > 1.3 * Math.max(levels[index - 2], levels[index - 3]);
  return levels.filter((_, index) => isRising(index) && !isRising(index - 1)).length;
}

/** Renders a cue, some music or both at full volume, saves it to be listened to, and measures it. Levels are in dBFS. */
export async function record(page, name, what) {
  const { base64, seam } = await page.evaluate(render, { ...what, rate: RATE });
  const bytes = Buffer.from(base64, 'base64');
  fs.mkdirSync(FOLDER, { recursive: true });
  fs.writeFileSync(path.join(FOLDER, `${name}.wav`), wavOf(bytes));

  const samples = Float32Array.from(
    new Int16Array(Uint8Array.from(bytes).buffer),
    (sample) => sample / 32_767,
  );
  const levels = {
    name,
    peak: decibels(peakOf(samples)),
    loudest: decibels(Math.max(...levelsOf(samples, 0.1))),
  };
  if (!seam) return { ...levels, end: peakOf(samples.subarray(-RATE / 10)) };
  // The first second fades in.
  const turn = between(samples, 1, seam + 1);
  const sharpest = (from, to) => peakOf(changesOf(changesOf(between(samples, from, to))));
  return {
    ...levels,
    rms: decibels(rmsOf(turn)),
    quietest: decibels(Math.min(...levelsOf(turn, 0.1))),
    strikesPerSecond: Math.round((10 * strikesIn(turn)) / seam) / 10,
    /** The sharpest change in the wave where the loop restarts, relative to the sharpest before it. */
    seamCorner: decibels(sharpest(seam - 0.002, seam + 0.002) / sharpest(1, seam - 0.002)),
  };
}
