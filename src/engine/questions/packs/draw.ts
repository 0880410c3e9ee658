import { randomStream, type RandomStream } from '../../random-stream';
import { FULL_GAME, LETTERS } from '../question';
import { keyOfPackQuestion } from './key';
import {
  countByReadiness,
  DIFFICULTIES,
  isPackOfPairs,
  isPlayable,
  itemsOf,
  readinessOf,
  wrongAnswersOf,
  type Pack,
  type PackQuestion,
} from './pack';

const WRONG_SHOWN = LETTERS.length - 1;

const difficultyIndexOf = ({ difficulty = 'medium' }: PackQuestion): number =>
  DIFFICULTIES.indexOf(difficulty);

export function playableIn({ questions }: Pack): PackQuestion[] {
  const amongPairs = isPackOfPairs(countByReadiness(questions.map(readinessOf)));
  return questions.filter((question) => isPlayable(readinessOf(question), amongPairs));
}

/** Takes one question of each difficulty in turn. Within a difficulty, it takes the earliest first. */
function spreadOverDifficulties(preferred: readonly PackQuestion[], count: number): PackQuestion[] {
  const groups = DIFFICULTIES.map((_, index) =>
    preferred.filter((question) => difficultyIndexOf(question) === index),
  );
  const inTurn = Array.from({ length: count }, (_, turn) => groups.flatMap((group) => group[turn] ?? []));
  return inTurn.flat().slice(0, count);
}

/**
 * Takes wrong answers for a bare question from the other questions. It skips the answer of any question with the same
 * text and picture, because that may be right too. Letter case is ignored.
 */
function borrowedAnswers({ text, picture }: PackQuestion, pool: readonly PackQuestion[]): string[] {
  const asksTheSame = (other: PackQuestion): boolean =>
    other.text.trim() === text.trim() && other.picture?.file === picture?.file;
  const answerOf = ({ right }: PackQuestion): string => right.trim().toLowerCase();
  const taken = new Set(pool.filter(asksTheSame).map(answerOf));
  const borrowed: string[] = [];
  for (const other of pool) {
    if (borrowed.length === WRONG_SHOWN) break;
    if (!taken.has(answerOf(other))) borrowed.push(other.right.trim());
    taken.add(answerOf(other));
  }
  return borrowed;
}

/** Keeps only the fields that a question's kind uses, and reduces or fills its wrong answers to those that are shown. */
function asShown(question: PackQuestion, pool: readonly PackQuestion[], stream: RandomStream): PackQuestion {
  const { kind, text, right, rightPlace, tolerance, unit, picture, explanation } = question;
  const shown = {
    text: text.trim(),
    right: right.trim(),
    ...(picture && { picture }),
    ...(explanation?.trim() && { explanation }),
  };
  if (kind === 'order') return { ...shown, kind, right: '', wrong: [], items: itemsOf(question) };
  if (kind === 'number')
    return { ...shown, kind, wrong: [], ...(tolerance && { tolerance }), ...(unit && { unit }) };
  const own = wrongAnswersOf(question);
  if (own.length === 0) {
    const from = stream.below(pool.length);
    return { ...shown, wrong: borrowedAnswers(question, [...pool.slice(from), ...pool.slice(0, from)]) };
  }
  const drawn = stream.shuffled(own);
  // Choices in a fixed order may name each other by letter. So the first ones are kept, and their letters stay true.
  const kept = (rightPlace === undefined ? drawn : own).slice(0, WRONG_SHOWN);
  const wrong = own.filter((answer) => kept.includes(answer));
  if (rightPlace === undefined) return { ...shown, wrong };
  return {
    ...shown,
    wrong,
    rightPlace: own.slice(0, rightPlace).filter((answer) => kept.includes(answer)).length,
  };
}

/** Draws the playable questions that `choose` gives, from easy to hard. */
function drawChosen(
  pack: Pack,
  seed: number,
  choose: (inOrder: readonly PackQuestion[], shuffled: readonly PackQuestion[]) => PackQuestion[],
): PackQuestion[] {
  const stream = randomStream(seed);
  const playable = playableIn(pack);
  const shuffled = stream.shuffled(playable);
  const inOrder = pack.order === 'keep' ? playable : shuffled;
  const lenders = shuffled.filter(({ kind }) => !kind);
  const chosen = new Set(choose(inOrder, shuffled));
  return inOrder
    .filter((question) => chosen.has(question))
    .sort((a, b) => difficultyIndexOf(a) - difficultyIndexOf(b))
    .map((question) => asShown(question, lenders, stream))
    .filter(({ kind, wrong }) => kind !== undefined || wrong.length > 0);
}

/**
 * Chooses the questions for one game, from easy to hard. The game's record keeps them, so later edits to the pack
 * cannot change it. `seen` holds the keys of the questions that the player has had. Those are used only when the others
 * run out.
 */
export function drawFromPack(
  pack: Pack,
  seen: ReadonlySet<string>,
  seed: number,
  count = FULL_GAME,
): PackQuestion[] {
  const isSeen = (question: PackQuestion): boolean => seen.has(keyOfPackQuestion(question));
  return drawChosen(pack, seed, (inOrder, shuffled) =>
    spreadOverDifficulties(
      [...inOrder.filter((question) => !isSeen(question)), ...shuffled.filter(isSeen)],
      count,
    ),
  );
}

export interface RoomDraw {
  count: number;
  /** When the room last had each question, by its key. */
  askedAt: ReadonlyMap<string, number>;
  /** If the host has picked questions, no other is asked. The others can still lend wrong answers. */
  picked?: ReadonlySet<PackQuestion>;
}

/**
 * Chooses the questions for a hosted show. Those that the room has never had come first, whatever their difficulty,
 * and then those that it had longest ago. So a run of shows works through the whole pack.
 */
export function drawForRoom(pack: Pack, seed: number, { count, askedAt, picked }: RoomDraw): PackQuestion[] {
  return drawChosen(pack, seed, (inOrder) => {
    const byTime = Map.groupBy(
      inOrder.filter((question) => picked?.has(question) ?? true),
      (question) => askedAt.get(keyOfPackQuestion(question)) ?? 0,
    );
    return [...byTime]
      .sort(([a], [b]) => a - b)
      .flatMap(([, questions]) => spreadOverDifficulties(questions, count))
      .slice(0, count);
  });
}
