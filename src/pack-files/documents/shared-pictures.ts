// Gives out the pictures that a document ties to their questions in words. Several questions may then share one.

import type { PlacedPicture } from '../markup/pictures';
import type { Figure } from './figures';
import { wantsPicture } from './picture-gaps';
import {
  factsIn,
  figuresNamedIn,
  isAboutQuestions,
  MOST_SHARING,
  sharersIn,
  tellsToLook,
  type Sharers,
} from './picture-words';
import { picturesToShare, type Question } from './question-pictures';

function give(question: Question, pictures: PlacedPicture[]): void {
  question.pictures = [...new Set([...question.pictures, ...pictures])];
  question.isNamed = true;
}

/**
 * Gives "Figure 2" to each question that names it and has no picture inside it, and returns the pictures that were given.
 * A name that two different pictures have says nothing.
 */
export function giveByName(questions: Question[], figures: Figure[]): Set<PlacedPicture> {
  const byName = new Map<string, PlacedPicture | undefined>();
  for (const picture of [...questions, ...figures].flatMap(({ pictures }) => pictures)) {
    const [name] = figuresNamedIn(picture.caption ?? '');
    if (name) byName.set(name, byName.has(name) ? undefined : picture);
  }
  const given = new Set<PlacedPicture>();
  for (const question of byName.size > 0 ? questions : []) {
    const named = [...new Set(figuresNamedIn(question.text))].flatMap((name) => byName.get(name) ?? []);
    if (named.length > 0) give(question, named);
    for (const picture of named) given.add(picture);
  }
  return given;
}

/** `next` is the index of the first question after the words. Numbers may repeat in each round, so the nearest count. */
function questionsAmong(questions: Question[], sharers: Sharers, next: number): Question[] {
  if ('count' in sharers) return questions.slice(next, next + sharers.count);
  const ahead = questions.slice(next, next + MOST_SHARING);
  const behind = questions.slice(Math.max(0, next - MOST_SHARING), next).reverse();
  const distanceTo = ({ index }: Question): number => Math.abs(index - next);
  return sharers.numbers.flatMap((number) => {
    const found = [ahead, behind].flatMap(
      (side) => side.find(({ item }) => item.itemNumber === number) ?? [],
    );
    // Words that introduce a round come before all of its questions.
    const opensRound = sharers.numbers[0] === ahead[0]?.item.itemNumber;
    return (opensRound ? found : found.sort((a, b) => distanceTo(a) - distanceTo(b))).slice(0, 1);
  });
}

/** Gives a figure to the questions that its lead-in or its caption introduces. It returns false if there are none. */
export function giveByLeadIn(
  questions: Question[],
  { leadIn, pictures, line }: Figure,
  next: number,
): boolean {
  const sharers = sharersIn(leadIn ?? pictures[0]?.caption ?? '');
  const named = sharers ? questionsAmong(questions, sharers, next) : [];
  const owners = named.length > 0 || !leadIn ? named : questions.slice(next, next + 1);
  for (const owner of owners) {
    // "Use the graph" under some choices may be the end of that question, and not the start of the next.
    const isSetApart = line.afterBlank && tellsToLook(leadIn ?? '');
    const isClear =
      !sharers && (isSetApart || next === 0 || wantsPicture(owner) || isAboutQuestions(leadIn ?? ''));
    owner.isInDoubt ||= named.length === 0 && !isClear;
    owner.leadIn = factsIn(leadIn ?? '');
    owner.lends = named.length === 0;
    if (pictures.length > 0) give(owner, pictures);
    else owner.sharers = owners;
  }
  return owners.length > 0;
}

/** Some questions are said to share a picture that stands in one of them. If none has it, they all need it. */
export function shareWithSharers(questions: Question[]): void {
  for (const question of questions) {
    const own = question.pictures.length > 0 && sharersIn(question.text);
    const isAmongThem = own && 'numbers' in own && own.numbers.length > 1;
    const sharers = isAmongThem ? questionsAmong(questions, own, question.index) : (question.sharers ?? []);
    const source = isAmongThem ? question : sharers.find(({ pictures }) => pictures.length > 0);
    for (const sharer of sharers.filter(({ pictures }) => pictures.length === 0)) {
      give(sharer, source ? picturesToShare(source.pictures) : [{ source: '', alt: '', at: 0 }]);
      sharer.isInDoubt ||= source?.isInDoubt === true;
    }
  }
}
