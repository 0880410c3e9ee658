import { TYPING_GAP_MS } from './early-digit';

/** After a number that is no answer, a new one waits longer: it is more likely that number's next digit. */
const GAP_AFTER_NO_MATCH_MS = 2500;

/** Choices are written with a true minus sign, but a keyboard types a hyphen. */
const withHyphen = (choice: string): string => choice.replace('−', '-');

/** The characters that a player must type for a choice. Commas, percent signs and spaces are not needed. */
const asKeys = (choice: string): string => withHyphen(choice).replace(/[,%\s]/g, '');

/**
 * The digit or the sign that a key adds, if any. A shortcut goes by its place, where `%` is a 5 and a French `-` is a
 * 6. So a sign counts as itself, but only where some choice is written with it.
 */
export function characterOf(key: string, typed: string, choices: readonly string[]): string | null {
  const isWritten = (sign: string): boolean => choices.some((choice) => withHyphen(choice).includes(sign));
  if (typed === ',' && isWritten('.')) return '.';
  if (/^[.,/%-]$/.test(typed) && isWritten(typed)) return typed;
  return /^\d$/.test(key) ? key : null;
}

/** A number being typed, which picks the choice that is written that way. */
export class TypedAnswer {
  text = '';
  private typedAt = 0;

  /** A slow typist's second digit still joins the first. After a whole number and a pause, a new one begins. */
  add(typed: string, now: number, choices: readonly string[]): void {
    const character = asKeys(typed);
    const isWhole = this.indexAmong(choices) >= 0;
    const isUnfinished = !isWhole && this.isPrefixOfAny(choices);
    const isSoon = now - this.typedAt < (isWhole ? TYPING_GAP_MS : GAP_AFTER_NO_MATCH_MS);
    const goesOn =
      isUnfinished || isSoon || choices.some((choice) => asKeys(choice).startsWith(this.text + character));
    this.text = (goesOn || !character ? this.text + character : character).replace(/^\./, '0.');
    this.typedAt = now;
  }

  /** For a new turn. A digit typed just before it is kept, so that "12" is not taken for "2". */
  forgetBefore(now: number): void {
    if (now - this.typedAt >= TYPING_GAP_MS) this.text = '';
  }

  /** −1 if no choice is that number. */
  indexAmong(choices: readonly string[]): number {
    return this.text ? choices.map(asKeys).indexOf(this.text) : -1;
  }

  isPrefixOfAny(choices: readonly string[]): boolean {
    return choices.some((choice) => asKeys(choice).startsWith(this.text));
  }
}
