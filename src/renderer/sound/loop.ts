import type { Show } from '../../engine/show-ids';
import type { Tension } from '../board/presentation';
import { lengthOf, playNotes } from './instruments';
import { scoreOf } from './score';

/** The music has no high notes, so a low rate loses nothing, and keeps a loop under a megabyte. */
const SAMPLE_RATE = 16_000;

export interface Loop {
  buffer: AudioBuffer;
  /** Where it turns back to its start. */
  seconds: number;
}

/** Recorded once, off the page's thread, because playing a recording costs far less than playing its notes. */
export async function recordLoop(show: Show, tension: Tension): Promise<Loop> {
  const { notes, seconds } = scoreOf(show, tension);
  const context = new OfflineAudioContext(1, Math.ceil(lengthOf(notes) * SAMPLE_RATE), SAMPLE_RATE);
  playNotes(notes, context.destination);
  const buffer = await context.startRendering();

  // What rings on past the end is laid over the start, so that there is no seam.
  const samples = buffer.getChannelData(0);
  const end = Math.round(seconds * SAMPLE_RATE);
  samples.set(samples.subarray(end).map((sample, index) => sample + (samples[index] ?? 0)));
  // Playing at another rate reads a little past the end.
  samples.copyWithin(end, 0);
  return { buffer, seconds: end / SAMPLE_RATE };
}
