import type { Show } from '../../engine/show-ids';
import type { Tension } from '../board/presentation';
import { lengthOf, playNotes } from './instruments';
import { scoreOf } from './score';

/** The music has no high notes, so a low rate loses nothing, and keeps a loop under a megabyte. */
const SAMPLE_RATE = 16_000;

export interface Loop {
  buffer: AudioBuffer;
  /** The time at which playback returns to the start. */
  seconds: number;
}

/**
 * Renders a show's music into a buffer, off the page's thread. Looping that buffer costs far less CPU than synthesising
 * the notes again and again.
 */
export async function recordLoop(show: Show, tension: Tension): Promise<Loop> {
  const { notes, seconds } = scoreOf(show, tension);
  const context = new OfflineAudioContext(1, Math.ceil(lengthOf(notes) * SAMPLE_RATE), SAMPLE_RATE);
  playNotes(notes, context.destination);
  const buffer = await context.startRendering();

  // Mix the sound that continues past the end into the start, so that the loop has no audible join.
  const samples = buffer.getChannelData(0);
  const end = Math.round(seconds * SAMPLE_RATE);
  samples.set(samples.subarray(end).map((sample, index) => sample + (samples[index] ?? 0)));
  // Repeat the start after the end, because playback at another sample rate reads a little past the end.
  samples.copyWithin(end, 0);
  return { buffer, seconds: end / SAMPLE_RATE };
}
