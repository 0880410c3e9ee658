// Read aloud, for one screen. A `Reader` is given sentences as data. It has them put into words for a voice
// (messages/speech), and passes them to the speaker. It does nothing while it is off or the language has no voice.

import { untrack } from 'svelte';
import type { Value } from '../../messages/message';
import { speechOf } from '../../messages/speech/speech';
import { currentWords } from '../words/words.svelte';
import { speak, stopSpeaking, type Sentence } from './speaker';
import { voices } from './voices.svelte';

/** What to say. The verdict comes first, and is never cut short by the next script. */
export interface Script {
  verdict?: Value;
  /** What the show's host says before the lines. If that is a verdict, it is said in place of the other. */
  host?: { lines: readonly Value[]; isVerdict: boolean };
  lines: readonly Value[];
}

/** Whether a text has a word in an alphabet that the voice cannot read, as a pack in another language may. */
function isForeign(text: string, locale: string): boolean {
  const rest = locale.startsWith('zh') ? text.replace(/\p{sc=Han}/gu, ' ') : text;
  // A single Greek letter is maths.
  return /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Common}]|\p{sc=Greek}{3}/u.test(rest);
}

export class Reader {
  constructor(
    private readonly isOn: () => boolean,
    private readonly isForStarter: boolean,
  ) {}

  /** The voice that is reading, or null if nothing is being read aloud. */
  get voice(): SpeechSynthesisVoice | null {
    return this.isOn() ? voices.chosen : null;
  }

  read({ verdict, host, lines }: Script): void {
    const { voice } = this;
    if (!voice) return;
    const words = currentWords();
    const toSentence = (line: Value, isVerdict: boolean): Sentence => ({
      text: speechOf(line, words, this.isForStarter),
      voice,
      isVerdict,
    });
    // The host may use a name that the voice cannot read. The rest makes sense without that line.
    const ofHost = (host?.lines ?? [])
      .map((line) => toSentence(line, host?.isVerdict === true))
      .filter(({ text }) => !isForeign(text, words.locale));
    const sentences = [
      ...(verdict && !ofHost.some(({ isVerdict }) => isVerdict) ? [toSentence(verdict, true)] : []),
      ...ofHost,
      ...lines.map((line) => toSentence(line, false)),
    ];
    // What follows a sentence that cannot be read would make no sense without it.
    const end = sentences.findIndex(({ text }) => isForeign(text, words.locale));
    speak(sentences.slice(0, end < 0 ? undefined : end).filter(({ text }) => text));
  }

  /** Reads at once, even over a verdict. */
  readAgain(script: Script): void {
    stopSpeaking();
    this.read(script);
  }

  /**
   * Call this while a component is being created. It reads the script as soon as there is a voice, which may be after
   * the sound is unmuted. It stops the speech when the voice goes or the component is destroyed.
   */
  readWhileShown(script: () => Script): void {
    $effect(() => {
      if (this.isOn()) untrack(() => voices.ask());
    });
    // The system makes new objects whenever its list changes. Going by the name keeps that from starting the script again.
    const name = $derived(this.voice?.name);
    $effect(() => {
      if (name === undefined) return;
      untrack(() => this.read(script()));
      return stopSpeaking;
    });
  }
}
