// How each question of a show went, and what that says about each topic.
import { groupsOf } from '../groups';
import { mathsIn } from '../learning/answers';
import type { Tally } from '../learning/history';
import { isNumeral, valueOfNumeral } from '../questions/kinds/numeral';
import { kindOfQuestion, type Response } from '../questions/kinds/table';
import { totalOf } from '../questions/numbers';
import type { Phrase } from '../questions/phrase';
import type { Question } from '../questions/question';
import type { QuizSubject } from '../questions/quiz/bank';
import type { Operation } from '../questions/syllabus';
import { topicWith } from '../questions/topics/table';
import { present } from '../result';
import type { Entry } from './events';
import { isMark } from './marks';
import type { QuestionResult } from './modes/mode';
import type { QuizOptions } from './options';

export interface ReportedTopic {
  id: string;
  /** A pack's title is the only name that a person wrote. */
  name: Phrase | string | { id: `operation.${Operation | 'other'}` | `quiz.subject.${QuizSubject}` };
}

/** A question's figures are all 0 unless its status is `counted`. */
export interface ReportedQuestion extends Omit<QuestionResult, 'source' | 'isAided'>, Tally {
  /** A fact such as 7 × 8 is in two topics, and counts in both, as it does in Progress. */
  topics: ReportedTopic[];
  /** What the answer and each response that was given say, in place of their letters. */
  texts: Partial<Record<Entry, string>>;
  /** The wrong response that most seats gave, with any that as many gave. It is null if none was recorded. */
  commonest: { responses: Response[]; count: number } | null;
  /** How many seats the host marked wrong, without recording what they said. */
  markedWrong: number;
  unanswered: number;
}

export interface TopicResult extends ReportedTopic, Tally {
  questions: number;
}

function topicsOf(question: Question, { source }: QuizOptions): ReportedTopic[] {
  if (source.mode === 'pack') return [{ id: 'pack', name: source.drawn.title }];
  const { subject } = question;
  if (subject) return [{ id: `quiz/${subject}`, name: { id: `quiz.subject.${subject}` } }];
  const { learnables = [], operation = 'other' } = mathsIn(question) ?? {};
  const skills = question.teaches ? [question.teaches] : learnables.flatMap(({ skill }) => skill ?? []);
  const ids = [...new Set(skills.map(({ topic }) => topic))];
  if (ids.length === 0) return [{ id: operation, name: { id: `operation.${operation}` } }];
  return ids.map((id) => ({ id, name: topicWith(id).name }));
}

/** A quiz takes no decision of Deal's, so every other entry is a response to its question. */
const isResponse = (entry: Entry): entry is Response => entry !== 'none' && !isMark(entry);

function commonestOf(wrong: readonly Response[]): ReportedQuestion['commonest'] {
  // 0.5 and 1/2 are one mistake.
  const valueOf = (response: Response): string =>
    isNumeral(response) ? valueOfNumeral(response).toFraction() : response;
  const groups = groupsOf(wrong, valueOf);
  const count = Math.max(0, ...groups.map(({ length }) => length));
  const responses = groups.filter(({ length }) => length === count).map(([first]) => present(first));
  return count === 0 ? null : { responses, count };
}

export function reportedQuestion(result: QuestionResult, options: QuizOptions): ReportedQuestion {
  const { question, source, status, responses } = result;
  const given = responses.filter((each) => each !== null);
  const counted = status === 'counted' ? given : [];
  const wrong = counted.filter(({ isRight }) => !isRight).map(({ response }) => response);
  const said = new Set([source.answer, ...given.map(({ response }) => response).filter(isResponse)]);
  return {
    question,
    status,
    responses,
    topics: topicsOf(source, options),
    texts: Object.fromEntries(
      [...said].map((each) => [each, kindOfQuestion(source).responseText(source, each)]),
    ),
    asked: counted.length,
    right: counted.length - wrong.length,
    commonest: commonestOf(wrong.filter(isResponse)),
    markedWrong: wrong.filter(isMark).length,
    unanswered: wrong.filter((entry) => entry === 'none').length,
  };
}

/** Between equal shares, the one with more misses comes first. Whatever was never asked comes last. */
export function weakestFirst(a: Tally, b: Tally): number {
  if (a.asked === 0 || b.asked === 0) return b.asked - a.asked;
  return a.right * b.asked - b.right * a.asked || b.asked - b.right - (a.asked - a.right);
}

export const tallyOfAll = (tallies: readonly Tally[]): Tally => ({
  right: totalOf(tallies.map(({ right }) => right)),
  asked: totalOf(tallies.map(({ asked }) => asked)),
});

/** Adds the questions up by topic, with the weakest topic first. */
export function topicResultsOf(
  questions: readonly (Pick<ReportedQuestion, 'topics'> & Tally)[],
): TopicResult[] {
  const pairs = questions.flatMap(({ topics, right, asked }) =>
    asked === 0 ? [] : topics.map((topic) => ({ topic, right, asked })),
  );
  return groupsOf(pairs, ({ topic }) => topic.id)
    .map((group) => ({ ...present(group[0]).topic, ...tallyOfAll(group), questions: group.length }))
    .sort(weakestFirst);
}
