import { modeOf } from '../millionaire/modes';
import { isAid, isResponse } from '../millionaire/moves';
import { aidsAt, firstTriesOf, type MillionaireState } from '../millionaire/rules';
import { begin, millionaire } from '../millionaire/show';
import type { Cents } from '../money';
import { isSimple, keyOf, tableCellOf, type Calculation } from '../questions/sums/expression';
import { parseFact } from '../questions/sums/fact';
import type { Operation } from '../questions/syllabus';
import { keyOfPackQuestion } from '../questions/packs/key';
import type { Phrase } from '../questions/phrase';
import { mathsOf, type Question, type Skill } from '../questions/question';
import { stageKeysOf, stageAfter } from './course';
import { nameOfSkill, stepOf, TOPICS } from '../questions/topics/table';
import { winningsOf, type GameRecord } from '../records/record';
import { present } from '../result';

/** Something that can be known: a step of a topic, a fact that is learned by heart, or any other one question. */
export interface Learnable {
  kind: 'step' | 'fact' | 'question';
  key: string;
  shown: Phrase | string;
  /** Where to practise it. */
  skill: Skill | null;
}

/** A player's first try at a sum. */
export interface Answer {
  /** The index of the move that gave it. */
  turn: number;
  text: string;
  isRight: boolean;
  isAided: boolean;
  /** A question of several steps is charged to no one operation. */
  operation: Operation | 'other';
  /** All that it counts towards. */
  learnables: Learnable[];
  /** The stage at which it was asked and the one where it left the player, if it was in Practice. */
  reached: { stageKeys: string[]; from: number; stage: number } | null;
}

export const keyOfSkill = ({ topic, step }: Skill): string => `${topic}/${step}`;

const skillsCovering = (sum: Calculation, key: string): Skill[] =>
  TOPICS.flatMap(({ id, steps }) => {
    const step = steps.findIndex((each) => each.covers?.(sum, key));
    return step < 0 ? [] : { topic: id, step };
  });

function learnablesOf(question: Question, sum: Calculation | null): Learnable[] {
  const { text, wording, teaches, working } = question;
  const key = teaches ? question.key : sum && keyOf(sum);
  if (!key) return [];
  const isInTables = !teaches && sum !== null && tableCellOf(sum) !== null;
  const found = teaches ? [{ topic: teaches.topic, step: teaches.step }] : skillsCovering(present(sum), key);
  const [skill = null] = found;
  const isFact = isInTables || (skill !== null && stepOf(skill).facts !== undefined);
  const itself: Learnable = { kind: isFact ? 'fact' : 'question', key, shown: wording ?? text, skill };
  // Classic's wrong choices are far from its answers, so it proves too little to earn a star.
  if (!working) return isInTables ? [itself] : [];
  const steps = found.map((each): Learnable => ({
    kind: 'step',
    key: keyOfSkill(each),
    shown: nameOfSkill(each),
    skill: each,
  }));
  return [itself, ...steps];
}

function answerIn(before: MillionaireState, after: MillionaireState, turn: number): Answer | null {
  const index = before.replies.length;
  const question = present(before.questions[index]);
  const sum = question.isSum ? parseFact(mathsOf(question)) : null;
  if (!sum && !question.teaches) return null;
  const wereRight = firstTriesOf(after);
  const { lesson } = after;
  return {
    turn,
    text: mathsOf(question),
    isRight: present(wereRight[index]),
    isAided: aidsAt(before, index).length > 0,
    operation: sum && isSimple(sum) ? sum.operation : 'other',
    learnables: learnablesOf(question, sum),
    reached: lesson
      ? {
          stageKeys: stageKeysOf(lesson),
          from: stageAfter(lesson, wereRight.slice(0, index)),
          stage: stageAfter(lesson, wereRight),
        }
      : null,
  };
}

/** What a game has paid, and the answers given from a turn on, in one replay. Null if it does not replay. */
export function replayWithAnswers(
  record: GameRecord,
  fromTurn = 0,
): { winnings: Cents | null; answers: Answer[] } | null {
  if (record.show !== 'millionaire') {
    const winnings = winningsOf(record);
    return winnings.ok ? { winnings: winnings.value, answers: [] } : null;
  }
  // Drawing is the slow part, and most games end early. No game reaches more questions than it has moves.
  let state = begin(modeOf(record.options), record.seed, record.moves.length);
  const answers: Answer[] = [];
  for (const [turn, move] of record.moves.entries()) {
    const next = millionaire.play(state, move);
    if (!next.ok) return null;
    const isFirstTry = isResponse(move) && !state.misses[state.replies.length];
    const answer = isFirstTry && turn >= fromTurn && answerIn(state, next.value, turn);
    if (answer) answers.push(answer);
    state = next.value;
  }
  return { winnings: millionaire.winningsIn(state), answers };
}

/** None for a game that does not replay. */
export const answersIn = (record: GameRecord, fromTurn = 0): Answer[] =>
  (record.show === 'millionaire' && replayWithAnswers(record, fromTurn)?.answers) || [];

/** The key of each pack question that the player has left behind, by any move. */
export function packKeysSeenIn({ show, options, moves }: GameRecord): string[] {
  if (show !== 'millionaire' || !('drawn' in options)) return [];
  const seen = options.drawn?.questions.slice(0, moves.filter((move) => !isAid(move)).length);
  return seen?.map(keyOfPackQuestion) ?? [];
}
