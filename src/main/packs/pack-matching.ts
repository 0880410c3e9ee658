// Pairs the questions of a file with those of the pack that it is to update. A text alone does not identify a question,
// because twenty of them may all read "Which flag is this?". So the picture and the answer are compared too.

import type { OpenPack, PackEntry } from '../../contract/packs';
import { listedOf, type ListedQuestion } from '../../engine/questions/packs/ticking';

/** The ticked choice, the number, or the first thing of an order. It is undefined if nothing is ticked. */
export const answerOf = ({ choices, right }: ListedQuestion): string | undefined => choices[right ?? -1];

export const choicesKeyOf = ({ choices }: ListedQuestion): string => choices.toSorted().join('\n');

export function repeatedTextsIn(questions: readonly { text: string }[]): Set<string> {
  const groups = Map.groupBy(questions, ({ text }) => text);
  return new Set(groups.keys().filter((text) => groups.get(text)?.length !== 1));
}

/** What two questions with the same text may share, from the surest sign to the weakest. Undefined matches nothing. */
const LIKENESSES: ((question: ListedQuestion) => string | undefined)[] = [
  (question) => [question.picture?.file, answerOf(question), choicesKeyOf(question)].join('\n'),
  (question) => question.picture?.file,
  (question) => [answerOf(question), choicesKeyOf(question)].join('\n'),
  answerOf,
  choicesKeyOf,
  () => '',
];

export interface Match {
  entry: PackEntry;
  /** Whether it is surely the same question. Otherwise it is only one of several that have the same text. */
  isSure: boolean;
}

function isSameAmongTwins(question: ListedQuestion, earlier: ListedQuestion): boolean {
  if (question.picture && question.picture.file === earlier.picture?.file) return true;
  if (question.right !== null) return answerOf(question) === answerOf(earlier);
  return !question.picture && choicesKeyOf(question) === choicesKeyOf(earlier);
}

/** Finds the entry that each question replaces, if any. */
export function matchesFor(entries: PackEntry[], questions: ListedQuestion[]): (Match | undefined)[] {
  const listed = entries.map((entry) => ({ entry, earlier: listedOf(entry.question) }));
  const found: ((typeof listed)[number] | undefined)[] = questions.map(() => undefined);
  for (const likenessOf of LIKENESSES) {
    const keyOf = (question: ListedQuestion): string | undefined => {
      const likeness = likenessOf(question);
      return likeness === undefined ? undefined : `${question.text}\n${likeness}`;
    };
    const taken = new Set(found);
    // The entries are reversed, so that `pop` gives the earliest one with each key.
    const free = Map.groupBy(listed.filter((one) => !taken.has(one)).reverse(), (one) => keyOf(one.earlier));
    free.delete(undefined);
    questions.forEach((question, index) => (found[index] ??= free.get(keyOf(question))?.pop()));
  }
  const repeated = new Set([
    ...repeatedTextsIn(questions),
    ...repeatedTextsIn(entries.map(({ question }) => question)),
  ]);
  return questions.map((question, index) => {
    const match = found[index];
    if (!match) return undefined;
    const isSure = !repeated.has(question.text) || isSameAmongTwins(question, match.earlier);
    // An entry with a picture is never overwritten on a guess. It goes to Recently deleted instead, with its picture.
    return isSure || !match.earlier.picture ? { entry: match.entry, isSure } : undefined;
  });
}

function pictureDetails(question: ListedQuestion, earlier: ListedQuestion): Partial<ListedQuestion> {
  const picture = question.picture ?? earlier.picture;
  const alt = picture?.alt || (picture?.file === earlier.picture?.file && earlier.picture?.alt) || '';
  const isSettled = earlier.picture !== undefined || earlier.needsPicture === false;
  return {
    picture: picture && { ...picture, alt },
    needsPicture: isSettled ? earlier.needsPicture : question.needsPicture,
  };
}

/** A tick, an explanation and the like were given for certain choices and a certain picture, and hold only for those. */
function answerDetails(question: ListedQuestion, earlier: ListedQuestion): Partial<ListedQuestion> {
  const hasOtherPicture =
    question.picture && earlier.picture && question.picture.file !== earlier.picture.file;
  if (choicesKeyOf(question) !== choicesKeyOf(earlier)) return {};
  if (hasOtherPicture && answerOf(question) !== answerOf(earlier)) return {};
  const ticked = question.choices.findIndex((choice) => choice === answerOf(earlier));
  return {
    right: question.right ?? (ticked < 0 ? null : ticked),
    unit: question.unit || earlier.unit,
    tolerance: question.tolerance || earlier.tolerance,
    explanation: question.explanation ?? earlier.explanation,
    difficulty: question.difficulty ?? earlier.difficulty,
  };
}

/** Fills in what the file lacks from the same question in the pack, such as its tick, its explanation or its picture. */
export function withPackDetails<T extends ListedQuestion>(pack: OpenPack, questions: T[]): T[] {
  const matches = matchesFor(pack.entries, questions);
  return questions.map((question, index) => {
    const match = matches[index];
    if (!match?.isSure) return question;
    const earlier = listedOf(match.entry.question);
    return { ...question, ...answerDetails(question, earlier), ...pictureDetails(question, earlier) };
  });
}
