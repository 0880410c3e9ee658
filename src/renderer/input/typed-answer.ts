import { TYPING_GAP_MS } from './early-digit';

/**
 * If the typed number matches no choice, a digit within this longer time still joins it, and does not start a new
 * number.
 */
const GAP_AFTER_NO_MATCH_MS = 2500;

/** Choices are written with a true minus sign, but a keyboard types a hyphen. */
const withHyphen = (choice: string): string => choice.replace('−', '-');

const UNIT = /(?<=\d)(?: [a-z]+²?|°)$/;

/**
 * The characters that a player must type for a choice. Units, commas and percent signs are not needed. Nor are spaces,
 * except the one that tells 2 3/4 from 23/4.
 */
const asKeys = (choice: string): string =>
  withHyphen(choice)
    .replace(UNIT, '')
    .replace(/[,%]|(?<=\D)\s|\s(?=\D)/g, '');

/** The choices that are two numbers with a sign between them, and the keys that stand for that sign. */
const PAIRS = [
  { choice: /^\d+ r \d+$/, keys: /^[r .]$/i, sign: 'r' },
  { choice: /^\d+ : \d+$/, keys: /^[: .]$/, sign: ':' },
  { choice: /^\d+ \d+\//, keys: /^ $/, sign: ' ' },
];

const isTime = (choice: string): boolean => /^\d+:\d\d$/.test(choice);

/** Each way to type a choice. A time needs no colon, 3:00 needs no minutes, and a price such as 2.50 needs no last zero. */
function waysToType(choice: string): string[] {
  const keys = asKeys(choice);
  if (isTime(choice)) return [keys, keys.replace(':', ''), keys.replace(/:00$/, '')];
  return [keys, keys.replace(/\.00$|(?<=\.\d)0$/, '')];
}

const canBecome = (text: string, choice: string): boolean =>
  waysToType(choice).some((keys) => keys.startsWith(text));

/**
 * Returns the digit or sign that a key adds to a typed answer, if any. `key` is the shortcut, which goes by position:
 * there `%` is 5, and a French `-` is 6. So the `typed` sign wins, but only if some choice is written with it.
 */
export function characterOf(key: string, typed: string, choices: readonly string[]): string | null {
  const isWritten = (sign: string): boolean => choices.some((choice) => withHyphen(choice).includes(sign));
  if (/^[:.,]$/.test(typed) && choices.some(isTime)) return ':';
  if (typed === ',' && isWritten('.')) return '.';
  if (/^[.,/%-]$/.test(typed) && isWritten(typed)) return typed;
  return /^\d$/.test(key) ? key : null;
}

/** A number that the player is typing. It selects the choice that is written the same way. */
export class TypedAnswer {
  text = '';
  private typedAt = 0;

  /**
   * Adds a character. It joins the text if it comes soon enough, or if the text can still become a choice, so that a
   * slow typist is understood. Otherwise it starts a new number.
   */
  add(typed: string, now: number, choices: readonly string[]): void {
    const character = asKeys(typed);
    const isWhole = this.indexAmong(choices) >= 0;
    const isUnfinished = !isWhole && this.isPrefixOfAny(choices);
    const isSoon = now - this.typedAt < (isWhole ? TYPING_GAP_MS : GAP_AFTER_NO_MATCH_MS);
    const goesOn =
      isUnfinished || isSoon || choices.some((choice) => canBecome(this.text + character, choice));
    this.text = (goesOn || !character ? this.text + character : character).replace(/^\./, '0.');
    this.typedAt = now;
  }

  /**
   * Takes a key that means something only after a number: the sign in 7 r 2, 3 : 5 or 2 3/4, or part of a unit. The C of
   * "12 cm" would otherwise select choice C. Returns whether it took the key.
   */
  addAfterNumber(typed: string, now: number, choices: readonly string[]): boolean {
    if (!this.text) return false;
    const pair = PAIRS.find(
      ({ choice, keys }) => keys.test(typed) && choices.some((each) => choice.test(each)),
    );
    const isWhole = this.indexAmong(choices) >= 0;
    const isInUnit = choices.some((choice) => UNIT.exec(choice)?.[0].includes(typed.toLowerCase()));
    if (pair ? isWhole : !isInUnit || now - this.typedAt >= TYPING_GAP_MS) return false;
    if (pair && !this.text.includes(pair.sign)) this.text += pair.sign;
    this.typedAt = now;
    return true;
  }

  /**
   * Clears the text at the start of a turn, unless a key was typed just now. That keeps "12" from being read as "2".
   */
  forgetBefore(now: number): void {
    if (now - this.typedAt >= TYPING_GAP_MS) this.text = '';
  }

  /** Returns the index of the choice that matches the text, or −1 if none does. */
  indexAmong(choices: readonly string[]): number {
    if (!this.text) return -1;
    const exact = choices.map(asKeys).indexOf(this.text);
    return exact >= 0 ? exact : choices.findIndex((choice) => waysToType(choice).includes(this.text));
  }

  isPrefixOfAny(choices: readonly string[]): boolean {
    return choices.some((choice) => canBecome(this.text, choice));
  }
}
