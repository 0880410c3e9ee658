// Finds right answers that are marked on the choices themselves, and weighs those marks against any keys. Both sheets
// and documents use this file.
//
// There are two kinds of mark. A tick, such as ✓ or "(correct)", can mean only one thing. A star or a different style
// is a weak mark: `*ptr` is a real choice in a quiz on C, and one word may be bold by accident. Weak marks count only
// if the file as a whole uses them to show its answers.

import { message, type Message } from '../messages/message';
import type { Answers } from './draft';

export interface Marking {
  /** The choices, with any ticks and crosses removed. */
  choices: string[];
  ticked: number[];
  /** Set if exactly one choice has a star or a style of its own. Its `choices` have the star removed. */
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

/** Removes a mark from a choice. A choice that is nothing but the mark keeps it, because the mark is then its text. */
function without(mark: RegExp, choice: string): string {
  const rest = choice.replace(mark, '');
  return rest === choice ? choice : rest.trim() || choice;
}

const withoutStarMark = (choice: string): string =>
  /[*+]/.test(choice) && choice.length <= LONGEST_STARRED ? without(STAR, choice) : choice;

export const withoutMarks = (choice: string): string => withoutStarMark(without(TICK, choice));

const placesThatDiffer = (before: string[], after: string[]): number[] =>
  [...before.keys()].filter((place) => before[place] !== after[place]);

/** `styles` lists, for each choice, the styles that cover all of it, such as `bold` or `colour 192,0,0`. */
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

/**
 * What a file says about one question's answer: the marks on its choices, and the choices that each of its keys names.
 */
export interface Evidence {
  marking: Marking;
  /**
   * `places` holds indexes into the choices. If it is empty the key could not be matched, and `problem` may say why.
   */
  keys: { written: string; places: number[]; problem?: Message }[];
}

const statedAnswersIn = ({ marking, keys }: Evidence): number[][] =>
  [marking.ticked, ...keys.map(({ places }) => places)].filter((places) => places.length > 0);

/**
 * Decides whether a file uses weak marks to show its answers. Two things must hold. Of the questions with no tick or
 * key, at least half have a weak mark. Of the questions with both a weak mark and a stated answer, at least half agree.
 */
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

/** Ticks an answer only if the question's ticks and keys all agree. A weak mark is used only when it has neither. */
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
