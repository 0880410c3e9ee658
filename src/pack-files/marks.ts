// Right answers that are marked on the choices themselves, in a sheet or a document.
//
// A tick or "(correct)" can mean only one thing. A star or a change of style is only a hint, since `*ptr` is a choice in
// a quiz on C, and one word may be bold by accident. Hints count where the file uses them as its way of marking.

import { message, type Message } from '../messages/message';
import type { Answers } from './draft';

export interface Marking {
  /** Without their ticks. */
  choices: string[];
  ticked: number[];
  /** The one choice that stands out, and the choices without its star. */
  weakMark?: { place: number; choices: string[] };
}

const RIGHT = String.raw`(?:the )?(?:correct|right)(?: answer| option)|correct|answer|(?:respuesta |resposta |risposta )?corre[ct]?t[ao]|richtig|bonne réponse|верно|правильный ответ|正[确確](?:答案)?|答案|正解`;
const WRONG = String.raw`incorrect[ao]?|wrong|falsch|错误|錯誤`;
const TICK = new RegExp(
  String.raw`\s?[(（[][✅✔✓]\ufe0f?[)）\]]|\s?[✅✔✓☑🗸]\ufe0f?(?:\s?(?:${RIGHT})$)?|\s?[(（[【](?:${RIGHT})[)）\]】]|\s(?:[-–—←]|<-{1,3})\s?(?:${RIGHT})$|^[[(] ?x ?[\])](?= [\p{L}\d])|\s\[x\]$|\s?[(（]√[)）]$|\s√$`,
  'giu',
);
const CROSS = new RegExp(
  String.raw`\s?[❌✗✘]\ufe0f?|\s?[(（[](?:${WRONG})[)）\]]|^[[(] {0,3}[\])](?= )`,
  'giu',
);
const STAR = /^\*{1,3}\s?(?=[^*]+$)|(?<=^[^*]+?)\s?\*{1,3}$|(?<=^[^+]+) \+$/;
const LONGEST_STARRED = 500;

/** A choice that is nothing but the mark keeps it, since that is its text. */
function without(mark: RegExp, choice: string): string {
  const rest = choice.replace(mark, '');
  return rest === choice ? choice : rest.trim() || choice;
}

const withoutStarMark = (choice: string): string =>
  /[*+]/.test(choice) && choice.length <= LONGEST_STARRED ? without(STAR, choice) : choice;

export const withoutMarks = (choice: string): string => withoutStarMark(without(TICK, choice));

const placesThatDiffer = (before: string[], after: string[]): number[] =>
  [...before.keys()].filter((place) => before[place] !== after[place]);

/** `styles` names what each whole choice is set in, such as `bold` or `colour c00000`. */
function weakMarkIn(choices: string[], styles: string[][]): Marking['weakMark'] {
  const plain = choices.map(withoutStarMark);
  const isUnique = (style: string, place: number): boolean =>
    styles.every((others, at) => at === place || !choices[at] || !others.includes(style));
  const styled = [...styles.keys()].filter(
    (place) => choices[place] && styles[place]?.some((style) => isUnique(style, place)),
  );
  const [place, ...others] = new Set([...placesThatDiffer(choices, plain), ...styled]);
  return place === undefined || others.length > 0 ? undefined : { place, choices: plain };
}

export function markingOf(written: string[], styles: string[][] = []): Marking {
  const unticked = written.map((choice) => without(TICK, choice));
  const ticked = placesThatDiffer(written, unticked);
  const choices = ticked.length > 0 ? unticked.map((choice) => without(CROSS, choice)) : written;
  return { choices, ticked, weakMark: weakMarkIn(choices, styles) };
}

/** What a file says of one question: its marks, and the choices that each of its keys names. */
export interface Evidence {
  marking: Marking;
  /** A key with no places names no choice, unless `problem` says what else is wrong with it. */
  keys: { written: string; places: number[]; problem?: Message }[];
}

const statedAnswersIn = ({ marking, keys }: Evidence): number[][] =>
  [marking.ticked, ...keys.map(({ places }) => places)].filter((places) => places.length > 0);

/** Hints count if at least half of the questions with no other answer have one, and they mostly agree with the rest. */
export function trustsWeakMarks(all: Evidence[]): boolean {
  const unanswered = all.filter(({ marking, keys }) => marking.ticked.length + keys.length === 0);
  const agreements = all.flatMap((evidence) => {
    const [{ weakMark }, [stated]] = [evidence.marking, statedAnswersIn(evidence)];
    return weakMark && stated ? [stated.includes(weakMark.place)] : [];
  });
  return (
    2 * unanswered.filter(({ marking }) => marking.weakMark).length >= unanswered.length &&
    2 * agreements.filter(Boolean).length >= agreements.length
  );
}

/** An answer is ticked only if all that the file says of it agrees. */
export function answersFrom(evidence: Evidence, areWeakMarksTrusted: boolean): Answers {
  const { choices, weakMark } = evidence.marking;
  const unmatchedKey = evidence.keys.find(({ places }) => places.length === 0);
  const [right, ...others] = statedAnswersIn(evidence);
  if (unmatchedKey) {
    return {
      choices,
      right: [],
      whyUnticked: unmatchedKey.problem ?? message('packSkip.keyFitsNothing', { key: unmatchedKey.written }),
    };
  }
  if (!right)
    return weakMark && areWeakMarksTrusted
      ? { choices: weakMark.choices, right: [weakMark.place] }
      : { choices, right: [] };
  const named = (places: number[]): string =>
    places
      .map((place) => choices[place])
      .sort()
      .join('\n');
  return others.every((other) => named(other) === named(right))
    ? { choices, right }
    : { choices, right: [], whyUnticked: message('packSkip.keysDisagree') };
}
