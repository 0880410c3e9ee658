// This folder makes the sound effects ("cues") and the music. There are no audio files: both are lists of notes, in
// `cues.ts` and `score.ts`, which `instruments.ts` synthesises with Web Audio. This file is the way in. It loads the
// synthesiser when the first sound is needed, so that a launch does not wait for it. Read aloud is here too:
// see `reader.svelte.ts`.

import type { Show } from '../../engine/show-ids';
import type { Cue, Tension } from '../board/presentation';

// All that a launch loads of the sound. The rest comes when something is first to be heard.

type AudioOutput = typeof import('./audio-output');

let output: Promise<AudioOutput> | undefined;
let isMusicDucked = false;

const loadOutput = (): Promise<AudioOutput> =>
  (output ??= import('./audio-output').then((loaded) => {
    loaded.duckMusic(isMusicDucked);
    return loaded;
  }));

/** Plays a cue after the next frame, so that starting the audio never delays what is drawn. */
export function playCue(cue: Cue, volume: number): void {
  if (volume === 0) return;
  requestAnimationFrame(() =>
    setTimeout(() => void loadOutput().then((loaded) => loaded.playCue(cue, volume))),
  );
}

export function playMusic(show: Show, tension: Tension, volume: number): void {
  void loadOutput().then((loaded) => loaded.playMusic(show, tension, volume));
}

/** Keeps the music low while something is read aloud. */
export function duckMusic(isDucked: boolean): void {
  isMusicDucked = isDucked;
  void output?.then((loaded) => loaded.duckMusic(isDucked));
}

export function stopMusic(): void {
  void output?.then((loaded) => loaded.stopMusic());
}
