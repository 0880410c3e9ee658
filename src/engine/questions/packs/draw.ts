import { randomStream, type RandomStream } from '../../random-stream';
import { FULL_GAME, LETTERS } from '../question';
import { keyOfPackQuestion } from './key';
import {
  countByReadiness,
  DIFFICULTIES,
  isPackOfPairs,
  isPlayable,
  readinessOf,
  wrongAnswersOf,
  type Pack,
  type PackQuestion,
} from './pack';

const WRONG_SHOWN = LETTERS.length - 1;

const levelOf = ({ difficulty = 'medium' }: PackQuestion): number => DIFFICULTIES.indexOf(difficulty);

function playableIn({ questions }: Pack): PackQuestion[] {
  const amongPairs = isPackOfPairs(countByReadiness(questions.map(readinessOf)));
  return questions.filter((question) => isPlayable(readinessOf(question), amongPairs));
}

/** Taken in turn from each difficulty, and from the front of each. */
function spreadOverLevels(preferred: readonly PackQuestion[], count: number): PackQuestion[] {
  const levels = DIFFICULTIES.map((_, level) => preferred.filter((question) => levelOf(question) === level));
  const inTurn = Array.from({ length: count }, (_, turn) => levels.flatMap((level) => level[turn] ?? []));
  return inTurn.flat().slice(0, count);
}

/** Never another answer to the same question, nor the right one in other letter case. */
function borrowedAnswers({ text }: PackQuestion, pool: readonly PackQuestion[]): string[] {
  const keyOf = ({ right }: PackQuestion): string => right.trim().toLowerCase();
  const taken = new Set(pool.filter((other) => other.text.trim() === text.trim()).map(keyOf));
  const borrowed: string[] = [];
  for (const other of pool) {
    if (borrowed.length === WRONG_SHOWN) break;
    if (!taken.has(keyOf(other))) borrowed.push(other.right.trim());
    taken.add(keyOf(other));
  }
  return borrowed;
}

function asShown(question: PackQuestion, pool: readonly PackQuestion[], stream: RandomStream): PackQuestion {
  const { text, right, rightPlace, explanation } = question;
  const shown = { text: text.trim(), right: right.trim(), ...(explanation?.trim() && { explanation }) };
  const own = wrongAnswersOf(question);
  if (own.length === 0) {
    const from = stream.below(pool.length);
    return { ...shown, wrong: borrowedAnswers(question, [...pool.slice(from), ...pool.slice(0, from)]) };
  }
  const drawn = stream.shuffled(own);
  // Choices that name each other by letter need their first ones to stay where they are.
  const kept = (rightPlace === undefined ? drawn : own).slice(0, WRONG_SHOWN);
  const wrong = own.filter((answer) => kept.includes(answer));
  if (rightPlace === undefined) return { ...shown, wrong };
  return {
    ...shown,
    wrong,
    rightPlace: own.slice(0, rightPlace).filter((answer) => kept.includes(answer)).length,
  };
}

/**
 * Chooses the questions for one game, from easy to hard. The game's record keeps them, so later edits to the pack cannot
 * change it. `seen` holds the keys of the questions that the player has had. Those are used only when the others run out.
 */
export function drawFromPack(
  pack: Pack,
  seen: ReadonlySet<string>,
  seed: number,
  count = FULL_GAME,
): PackQuestion[] {
  const stream = randomStream(seed);
  const playable = playableIn(pack);
  const shuffled = stream.shuffled(playable);
  const inOrder = pack.order === 'keep' ? playable : shuffled;
  const isSeen = (question: PackQuestion): boolean => seen.has(keyOfPackQuestion(question));
  const chosen = new Set(
    spreadOverLevels([...inOrder.filter((question) => !isSeen(question)), ...shuffled.filter(isSeen)], count),
  );
  return inOrder
    .filter((question) => chosen.has(question))
    .sort((a, b) => levelOf(a) - levelOf(b))
    .map((question) => asShown(question, shuffled, stream))
    .filter(({ wrong }) => wrong.length > 0);
}
