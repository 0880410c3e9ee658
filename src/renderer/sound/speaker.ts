// Says sentences through the system's voice, one at a time, and keeps the music low meanwhile. The queue is kept here
// and not in `speechSynthesis`, which can only cancel everything at once.

import { duckMusic } from './play';

export interface Sentence {
  text: string;
  voice: SpeechSynthesisVoice;
  /** A verdict is heard to its end, even if the next question is ready before that. */
  isVerdict: boolean;
}

/** A little slower than a voice's usual speed, for children. */
const RATE = 0.9;

/** A voice that fails may never report an end. It is given up after this long, so that the music comes back. */
const longestMsFor = (text: string): number => 5000 + 400 * text.length;

let waiting: Sentence[] = [];
let current: { sentence: Sentence; utterance: SpeechSynthesisUtterance; timer: number } | null = null;

function cancelCurrent(): void {
  if (!current) return;
  clearTimeout(current.timer);
  current = null;
  speechSynthesis.cancel();
}

function sayNext(): void {
  const sentence = waiting.shift();
  duckMusic(sentence !== undefined);
  if (!sentence) return;
  const { text, voice } = sentence;
  // Linux goes by the language even when a voice is named, so the language must be the voice's own.
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    voice,
    lang: voice.lang,
    rate: RATE,
  });
  const timer = window.setTimeout(stopSpeaking, longestMsFor(text));
  utterance.onend = utterance.onerror = () => {
    // A cancelled utterance reports too, perhaps after the next one has begun.
    if (current?.utterance !== utterance) return;
    clearTimeout(timer);
    current = null;
    sayNext();
  };
  current = { sentence, utterance, timer };
  speechSynthesis.speak(utterance);
}

/** Says these sentences in place of any others. Only a verdict is finished first, and only the latest one waits. */
export function speak(sentences: readonly Sentence[]): void {
  const hasVerdict = sentences.some(({ isVerdict }) => isVerdict);
  waiting = [...waiting.filter(({ isVerdict }) => isVerdict && !hasVerdict), ...sentences];
  if (current?.sentence.isVerdict) return;
  cancelCurrent();
  sayNext();
}

export function stopSpeaking(): void {
  waiting = [];
  cancelCurrent();
  duckMusic(false);
}
