// A draft keeps what has been typed in a dialog until it is used, so that closing the dialog with Esc loses nothing.
// Drafts are kept in memory only, and last until the app quits.

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from the map itself
const drafts = new Map<string, unknown>();

class Draft<Fields extends object> {
  typed: Fields;

  constructor(
    private readonly key: string,
    private readonly initial: Fields,
  ) {
    this.typed = $state(structuredClone(initial));
  }

  get isChanged(): boolean {
    return JSON.stringify(this.typed) !== JSON.stringify(this.initial);
  }

  reset(): void {
    this.typed = structuredClone(this.initial);
  }

  /** Call this once the draft has been used, so that the dialog opens afresh next time. */
  forget(): void {
    drafts.delete(this.key);
  }
}

/**
 * Returns the draft that was left under this name. It makes a new one if there is none, or if `initial` has changed.
 */
export function keptDraft<Fields extends object>(name: string, initial: Fields): Draft<Fields> {
  const key = JSON.stringify([name, initial]);
  if (!drafts.has(key)) drafts.set(key, new Draft(key, initial));
  return drafts.get(key) as Draft<Fields>;
}
