import { isSimple, keyOf, tableCellOf, type Calculation } from '../questions/sums/expression';
import { parseFact } from '../questions/sums/fact';
import type { Operation } from '../questions/syllabus';
import type { Phrase } from '../questions/phrase';
import { mathsOf, type Question, type Skill } from '../questions/question';
import { nameOfSkill, stepOf, TOPICS } from '../questions/topics/table';
import { present } from '../result';

/** Something that can be learned: a step of a topic, a fact that is learned by heart, or any other single question. */
export interface Learnable {
  kind: 'step' | 'fact' | 'question';
  key: string;
  shown: Phrase | string;
  /** The step in which to practise it, if any topic has one. */
  skill: Skill | null;
}

/** A player's first try at a sum. */
export interface Answer {
  /** The index of the move that gave the answer. */
  turn: number;
  text: string;
  isRight: boolean;
  isAided: boolean;
  /** This is `other` unless the question is one operation on two whole numbers. */
  operation: Operation | 'other';
  /** Everything that the answer counts towards. */
  learnables: Learnable[];
}

/** A first try at a question from a pack. It counts in a class's report, and not in Progress. */
export interface PackAnswer extends Pick<Answer, 'turn' | 'text' | 'isRight' | 'isAided'> {
  /** The pack's title. */
  pack: string;
}

export type AnyAnswer = Answer | PackAnswer;

export type Maths = Pick<Answer, 'text' | 'operation' | 'learnables'>;

/** The part of an answer that depends only on its question. */
export type Asked = Maths | Pick<PackAnswer, 'text' | 'pack'>;

export const keyOfSkill = ({ topic, step }: Skill): string => `${topic}/${step}`;

export function skillWithKey(key: string): Skill {
  const slash = key.lastIndexOf('/');
  return { topic: key.slice(0, slash), step: Number(key.slice(slash + 1)) };
}

export const learnableOfStep = (skill: Skill): Learnable => ({
  kind: 'step',
  key: keyOfSkill(skill),
  shown: nameOfSkill(skill),
  skill,
});

const skillsCovering = (sum: Calculation, key: string): Skill[] =>
  TOPICS.flatMap(({ id, steps }) => {
    const step = steps.findIndex((each) => each.covers?.(sum, key));
    return step < 0 ? [] : { topic: id, step };
  });

function learnablesOf(
  question: Pick<Question, 'key' | 'text' | 'wording' | 'teaches'>,
  sum: Calculation | null,
  hasWorking: boolean,
): Learnable[] {
  const { text, wording, teaches } = question;
  const key = teaches ? question.key : sum && keyOf(sum);
  if (!key) return [];
  const isInTables = !teaches && sum !== null && tableCellOf(sum) !== null;
  const found = teaches ? [{ topic: teaches.topic, step: teaches.step }] : skillsCovering(present(sum), key);
  const [skill = null] = found;
  const isFact = isInTables || (skill !== null && stepOf(skill).facts !== undefined);
  const itself: Learnable = { kind: isFact ? 'fact' : 'question', key, shown: wording ?? text, skill };
  // Only Classic has no working. Its wrong choices are far from its answers, so it proves too little to earn a star.
  if (!hasWorking) return isInTables ? [itself] : [];
  return [itself, ...found.map(learnableOfStep)];
}

const operationOf = (sum: Calculation | null): Answer['operation'] =>
  sum && isSimple(sum) ? sum.operation : 'other';

/** What a first try at a question says about the player's maths. Returns null for a question that is not maths. */
export function mathsIn(question: Question): Maths | null {
  const sum = question.isSum ? parseFact(mathsOf(question)) : null;
  if (!sum && !question.teaches) return null;
  // Progress lists a question by its words, and "What time is it?" means nothing without its clock.
  const standsAlone = !(question.wording && question.diagram);
  return {
    text: mathsOf(question),
    operation: operationOf(sum),
    learnables: learnablesOf(question, sum, question.working !== undefined).filter(
      ({ kind }) => kind !== 'question' || standsAlone,
    ),
  };
}

/** Like `mathsIn`, for a plain sum that no topic asked, given only its text. */
export function mathsInSum(text: string, hasWorking: boolean): Maths {
  const sum = parseFact(text);
  return {
    text,
    operation: operationOf(sum),
    learnables: learnablesOf({ key: text, text }, sum, hasWorking),
  };
}
