// Owns the window's one AudioContext, and plays the cues and the music through it.

import type { Show } from '../../engine/show-ids';
import type { Cue, Tension } from '../board/presentation';
import { recordLoop, type Loop } from './loop';
import { Mixer } from './mixer';

/** How long to wait before suspending the audio. It must be longer than any cue or fade. */
const QUIET_AFTER_MS = 3600;

const context = new AudioContext({ latencyHint: 'playback' });
const mixer = new Mixer(context);
/** The recorded loops. They are kept until the music stops, because a game returns to the same few. */
const loops = new Map<string, Promise<Loop>>();
let wanted: { loop: Promise<Loop>; volume: number } | null = null;
let suspendTimer: number | undefined;

/** Suspends the audio once nothing is playing, because a running AudioContext uses CPU even in silence. */
function suspendWhenQuiet(): void {
  clearTimeout(suspendTimer);
  if (!wanted) suspendTimer = window.setTimeout(() => void context.suspend(), QUIET_AFTER_MS);
}

export function playCue(cue: Cue, volume: number): void {
  void context.resume();
  mixer.playCue(cue, volume);
  suspendWhenQuiet();
}

export async function playMusic(show: Show, tension: Tension, volume: number): Promise<void> {
  const name = `${show}/${tension}`;
  const request = { loop: loops.get(name) ?? recordLoop(show, tension), volume };
  loops.set(name, request.loop);
  wanted = request;
  clearTimeout(suspendTimer);
  const loop = await request.loop;
  if (wanted !== request) return;
  void context.resume();
  mixer.playMusic(loop, volume);
}

export const duckMusic = (isDucked: boolean): void => mixer.duckMusic(isDucked);

export function stopMusic(): void {
  wanted = null;
  loops.clear();
  mixer.stopMusic();
  suspendWhenQuiet();
}
