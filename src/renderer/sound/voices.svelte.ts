// The system's voices. Nothing asks for them until they are needed, because on Linux the first request starts a speech
// server, which then lists over 13,000 voices.

import { currentWords } from '../words/words.svelte';
import { chooseVoice } from './choose-voice';

/** A system never says that it has finished listing its voices. After this long, an empty list is taken as its answer. */
const LISTING_MS = 4000;

class Voices {
  private all: readonly SpeechSynthesisVoice[] = $state.raw([]);
  private hasWaited = $state(false);
  private hasAsked = false;

  /** The voice for the app's language. It changes with the language, and when a voice arrives. */
  readonly chosen: SpeechSynthesisVoice | null = $derived(
    chooseVoice(this.all, currentWords().locale, navigator.languages),
  );

  readonly isMissing: boolean = $derived(this.chosen === null && (this.hasWaited || this.all.length > 0));

  /** Asks the system for its voices, and follows its list from then on. Later calls do nothing. */
  ask(): void {
    if (this.hasAsked) return;
    this.hasAsked = true;
    // Chromium can be started with no speech at all, as it is for the tests.
    if (typeof speechSynthesis === 'undefined') return void (this.hasWaited = true);
    speechSynthesis.addEventListener('voiceschanged', () => (this.all = speechSynthesis.getVoices()));
    this.all = speechSynthesis.getVoices();
    setTimeout(() => (this.hasWaited = true), LISTING_MS);
  }
}

export const voices = new Voices();
