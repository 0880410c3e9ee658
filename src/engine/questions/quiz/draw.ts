// Chooses a game's questions from the bank. Each place on the ladder has a grade. Within that grade, a place takes the
// question that was asked longest ago, and among those that were never asked, one that keeps the subjects mixed.

import { randomStream } from '../../random-stream';
import { present } from '../../result';
import type { BankQuestion, Grade, QuizMode } from './bank';
import type { DrawnQuestion, QuizChoice } from './choice';

const TOP_GRADE: Record<QuizMode, Grade> = { 'quiz-children': 3, 'quiz-adults': 5 };

/** Questions made from data are much alike, so a game has few. */
export const MOST_FROM_DATA = 4;
/** Data counts as one more subject, which may come up this many times as often as the others. */
const DATA_SHARE = 2.5;

export interface QuizDraw extends QuizChoice {
  count: number;
  /** When each question was last asked, by its id. Without it, a seed gives everyone the same questions. */
  askedAt?: ReadonlyMap<string, number>;
}

/** The grade of each place. The first is always 1 and the last is the top one, with the rest spread evenly between. */
function gradesOf(count: number, top: number): number[] {
  const step = (top - 1) / Math.max(1, count - 1);
  return Array.from(
    { length: count },
    (_, place) => 1 + (count < top ? Math.round(place * step) : Math.floor((place * top) / count)),
  );
}

const isData = ({ source }: BankQuestion): boolean => source === 'data';
const groupOf = (question: BankQuestion): string => (isData(question) ? 'data' : question.subject);
const aboutOf = ({ about, id }: BankQuestion): string => about ?? id;
/** Questions from data of one kind, such as flags, read alike. */
const kindOf = ({ id }: BankQuestion): string => id.slice(0, id.indexOf('/') + 1);

/** Compares two lists of costs. An earlier cost outweighs all the later ones. */
function isCheaper(costs: readonly number[], others: readonly number[]): boolean {
  const index = costs.findIndex((cost, each) => cost !== others[each]);
  return index >= 0 && present(costs[index]) < present(others[index]);
}

/** The first of the cheapest, or undefined if there is nothing to choose from. */
function cheapest<T>(items: readonly T[], costsOf: (item: T) => number[]): T | undefined {
  let best: { item: T; costs: number[] } | undefined;
  for (const item of items) {
    const costs = costsOf(item);
    if (!best || isCheaper(costs, best.costs)) best = { item, costs };
  }
  return best?.item;
}

function asDrawn(question: BankQuestion): DrawnQuestion {
  const { id, subject, grade, text, right, wrong, explanation, picture } = question;
  return { id, subject, grade, text, right, wrong, explanation, ...(picture && { picture }) };
}

/**
 * Draws `count` questions, from easy to hard. A long show on one subject can use up a grade, and then borrows from the
 * nearest. There are fewer than `count` only if the subjects have no more to give.
 */
export function drawQuiz(
  bank: readonly BankQuestion[],
  seed: number,
  { mode, subjects, count, askedAt }: QuizDraw,
): DrawnQuestion[] {
  const stream = randomStream(seed);
  const top = TOP_GRADE[mode];
  const timeOf = ({ id }: BankQuestion): number => askedAt?.get(id) ?? 0;
  // The pool is sorted first, so that a seed draws the same questions in every language.
  const pool = stream.shuffled(
    bank
      .filter(({ subject }) => subjects.length === 0 || subjects.includes(subject))
      .sort((a, b) => (a.id < b.id ? -1 : 1)),
  );
  const grades = gradesOf(count, top);
  const newWritten = pool.filter((question) => !isData(question) && timeOf(question) === 0);
  const isRunningOut = (place: number): boolean =>
    newWritten.filter(({ grade }) => grade === grades[place]).length <
    grades.filter((grade) => grade === grades[place]).length;
  // A grade that is running out of written questions goes first, so that it can have the game's few from data.
  const shuffled = stream.shuffled([...grades.keys()]);
  const places = [...shuffled.filter(isRunningOut), ...shuffled.filter((place) => !isRunningOut(place))];

  const chosen: (BankQuestion | undefined)[] = grades.map(() => undefined);
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  const isAllowed = (question: BankQuestion): boolean =>
    !taken.has(aboutOf(question)) && !(isData(question) && counts.get('data') === MOST_FROM_DATA);
  for (const place of places) {
    const beside = [chosen[place - 1]?.subject, chosen[place + 1]?.subject];
    const kinds = new Set(chosen.flatMap((each) => (each && isData(each) ? kindOf(each) : [])));
    // Weighing the whole bank for every place would be slow, and the place's own grade always wins.
    const ofGrade = pool.filter((each) => each.grade === grades[place] && isAllowed(each));
    const question = cheapest(ofGrade.length > 0 ? ofGrade : pool.filter(isAllowed), (each) => [
      Number(each.grade > top),
      Math.abs(each.grade - present(grades[place])),
      timeOf(each),
      (counts.get(groupOf(each)) ?? 0) / (isData(each) ? DATA_SHARE : 1),
      Number(kinds.has(kindOf(each))),
      Number(beside.includes(each.subject)),
    ]);
    if (!question) break;
    chosen[place] = question;
    taken.add(aboutOf(question));
    counts.set(groupOf(question), (counts.get(groupOf(question)) ?? 0) + 1);
  }
  return chosen
    .filter((question) => question !== undefined)
    .sort((a, b) => a.grade - b.grade)
    .map(asDrawn);
}
