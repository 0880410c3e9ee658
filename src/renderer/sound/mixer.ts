import type { Cue } from '../board/presentation';
import { CUES } from './cues';
import { playNotes } from './instruments';
import type { Loop } from './loop';

/** The time constant of a fade, in seconds. A fade is almost over after five times this long. */
const FADE = 0.15;

/** How loud the music is under speech, as a share of its usual level. */
const DUCKED_LEVEL = 0.25;

/** The level is the square of the slider's value, which makes the slider sound even. */
const levelOf = (volume: number): number => volume ** 2;

/** Plays the cues and the music together, each at its own volume. */
export class Mixer {
  private music: { loop: Loop; source: AudioBufferSourceNode; fader: GainNode } | null = null;

  /** All the music passes through this, so that a loop which starts during speech is low too. */
  private readonly ducker: GainNode;

  constructor(private readonly context: BaseAudioContext) {
    this.ducker = new GainNode(context);
    this.ducker.connect(context.destination);
  }

  duckMusic(isDucked: boolean): void {
    const [level, fade] = isDucked ? [DUCKED_LEVEL, FADE / 3] : [1, FADE * 2];
    this.ducker.gain.setTargetAtTime(level, this.context.currentTime, fade);
  }

  playCue(cue: Cue, volume: number): void {
    const fader = new GainNode(this.context, { gain: levelOf(volume) });
    fader.connect(this.context.destination);
    playNotes(CUES[cue], fader);
  }

  /** Fades from the current loop to this one. If this loop is already playing, only its volume changes. */
  playMusic(loop: Loop, volume: number): void {
    const { context } = this;
    if (this.music?.loop !== loop) {
      this.stopMusic();
      const source = new AudioBufferSourceNode(context, {
        buffer: loop.buffer,
        loop: true,
        loopEnd: loop.seconds,
      });
      const fader = new GainNode(context, { gain: 0 });
      source.connect(fader).connect(this.ducker);
      source.start();
      this.music = { loop, source, fader };
    }
    this.music.fader.gain.setTargetAtTime(levelOf(volume), context.currentTime, FADE);
  }

  stopMusic(): void {
    const now = this.context.currentTime;
    this.music?.fader.gain.setTargetAtTime(0, now, FADE);
    this.music?.source.stop(now + FADE * 6);
    this.music = null;
  }
}
