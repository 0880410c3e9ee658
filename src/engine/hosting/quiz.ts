import type { Format, Ladder } from '../millionaire/format';
import { modeOf } from '../millionaire/modes';
import type { Lifeline } from '../millionaire/moves';
import { currentQuestion, isUsed, start, type MillionaireState } from '../millionaire/rules';
import { currentOf, pastOf, type CurrentQuestion, type PastQuestion } from '../millionaire/view';
import type { Unit } from '../prize';
import { FULL_GAME, LETTERS, type Question } from '../questions/question';
import { present } from '../result';
import { ladderFor, rungsIn } from './ladder';
import type { QuizOptions } from './options';
import { numbersUpTo, type NextAction, type RunningClock, type Secrets } from './mode';

// What the two ways to host Millionaire share: its questions, and the steps of each.

const BEFORE_REVEAL = ['question', 'choices', 'countdown', 'locked'] as const;
type QuizPhase = (typeof BEFORE_REVEAL)[number] | 'reveal' | 'working' | 'standings' | 'over';

export interface Quiz {
  readonly game: MillionaireState;
  readonly unit: Unit;
  readonly countdown: number;
  readonly phase: QuizPhase;
}

export interface QuizScene {
  phase: QuizPhase;
  unit: Unit;
  ladder: Ladder;
  question: CurrentQuestion | PastQuestion;
  lifelines: { name: Lifeline; used: boolean }[];
  clock: RunningClock | null;
}

/** A short ladder still runs from the easiest of a full game to the hardest. */
export function questionsOf({ source, ladder, only }: QuizOptions, seed: number): Question[] {
  const all = modeOf(source).draw(seed, FULL_GAME);
  const count = Math.min(all.length, rungsIn(ladder));
  return numbersUpTo(count)
    .filter((place) => only?.includes(place) ?? true)
    .map((place) => present(all[Math.floor(((place + 0.5) * all.length) / count)]));
}

export function startQuiz(options: QuizOptions, rules: Omit<Format, 'ladder'>, seed: number): Quiz {
  const questions = questionsOf(options, seed);
  const { ladder, unit } = ladderFor(options.ladder, questions.length);
  const game = start({ ...rules, ladder }, questions);
  return { game, unit, countdown: options.countdown, phase: 'question' };
}

export const isRevealed = ({ phase }: Quiz): boolean => !BEFORE_REVEAL.some((early) => early === phase);

export const isThinking = ({ phase }: Quiz): boolean => phase === 'choices' || phase === 'countdown';

/** The index of the question that is on the screen. */
export const placeOf = (quiz: Quiz): number => quiz.game.replies.length - Number(isRevealed(quiz));

/** Null once the question has no phase left. */
export function nextInQuestion(quiz: Quiz): NextAction | null {
  const { phase, countdown, game } = quiz;
  if (phase === 'question') return 'choices';
  if (phase === 'choices' && countdown > 0) return 'countdown';
  if (isThinking(quiz)) return 'lock';
  if (phase === 'locked') return 'reveal';
  const { working, explanation } = present(game.questions[placeOf(quiz)]);
  return phase === 'reveal' && (working ?? explanation) ? 'working' : null;
}

const PHASES_AFTER: Partial<Record<NextAction, QuizPhase>> = {
  choices: 'choices',
  countdown: 'countdown',
  lock: 'locked',
  reveal: 'reveal',
  working: 'working',
  standings: 'standings',
  question: 'question',
  podium: 'over',
};

export const phaseAfter = (next: NextAction | null): QuizPhase => present(next && PHASES_AFTER[next]);

export function quizScene(quiz: Quiz): QuizScene {
  const { game, phase, unit, countdown } = quiz;
  const question = isRevealed(quiz) ? present(pastOf(game).at(-1)) : currentOf(game);
  return {
    phase,
    unit,
    ladder: game.format.ladder,
    question: {
      ...question,
      choices: phase === 'question' ? [] : question.choices,
      // The room has a real audience and real friends. The game's own would give the answer away.
      help: { removed: question.help.removed, audience: null, friend: null },
    },
    lifelines: game.format.lifelines.map((name) => ({ name, used: isUsed(game, name) })),
    clock: phase === 'countdown' ? { key: `countdown/${question.number}`, seconds: countdown } : null,
  };
}

export function peekAt(quiz: Quiz): Secrets['peek'] {
  if (isRevealed(quiz)) return undefined;
  const { answer, choices, working, explanation } = currentQuestion(quiz.game);
  return { answer, text: present(choices[LETTERS.indexOf(answer)]), working, explanation };
}
