// What the two hosted modes of Millionaire share: drawing the questions, and the phases that each question goes through.
import type { Format, Ladder } from '../../millionaire/format';
import type { Lifeline } from '../../millionaire/moves';
import {
  aidsAt,
  currentQuestion,
  isUsed,
  ruledOutAt,
  start,
  type MillionaireState,
} from '../../millionaire/rules';
import {
  askedAt,
  currentOf,
  pastAt,
  type AskedQuestion,
  type CurrentQuestion,
  type PastQuestion,
} from '../../millionaire/view';
import type { Unit } from '../../prize';
import { kindOfQuestion } from '../../questions/kinds/table';
import type { Question } from '../../questions/question';
import { present } from '../../result';
import type { Entry } from '../events';
import { ladderFor } from '../ladder';
import { isMark } from '../marks';
import type { QuizOptions } from '../options';
import { questionsOf } from '../questions';
import {
  type NextAction,
  type Prompt,
  type QuestionResult,
  type PromptContent,
  type Responses,
  type RunningClock,
  type Secrets,
} from './mode';

const BEFORE_REVEAL = ['question', 'choices', 'countdown', 'locked'] as const;
type QuizPhase = (typeof BEFORE_REVEAL)[number] | 'reveal' | 'working' | 'standings' | 'over';

export interface Quiz {
  readonly game: MillionaireState;
  readonly unit: Unit;
  readonly countdown: number;
  readonly phase: QuizPhase;
  /** The questions that count for nobody, by index. */
  readonly struckOut: Readonly<Partial<Record<number, 'void' | 'skipped'>>>;
}

export interface QuizScene {
  phase: QuizPhase;
  unit: Unit;
  ladder: Ladder;
  question: CurrentQuestion | PastQuestion;
  lifelines: { name: Lifeline; used: boolean }[];
  clock: RunningClock | null;
  /** Whether the host has struck out the question on screen. */
  isVoid: boolean;
}

/** A question is read out before its choices are shown. A number has none to show, so it is open from the start. */
export const firstPhaseOf = (game: MillionaireState): QuizPhase =>
  currentQuestion(game).choices.length > 0 ? 'question' : 'choices';

export function startQuiz(options: QuizOptions, rules: Omit<Format, 'ladder'>, seed: number): Quiz {
  const questions = questionsOf(options, seed);
  const { ladder, unit } = ladderFor(options.ladder, questions.length);
  const game = start({ ...rules, ladder }, questions);
  return { game, unit, countdown: options.countdown, phase: firstPhaseOf(game), struckOut: {} };
}

export const isRevealed = ({ phase }: Quiz): boolean => !BEFORE_REVEAL.some((early) => early === phase);

export const isThinking = ({ phase }: Quiz): boolean => phase === 'choices' || phase === 'countdown';

export const indexOnScreen = (quiz: Quiz): number => quiz.game.replies.length - Number(isRevealed(quiz));

export const questionOnScreen = (quiz: Quiz): Question | undefined =>
  quiz.game.questions[indexOnScreen(quiz)];

/** What Next would do within the question on screen. It is null after the question's last phase. */
export function nextInQuestion(quiz: Quiz): NextAction | null {
  const { phase, countdown, game } = quiz;
  if (phase === 'question') return 'choices';
  if (phase === 'choices' && countdown > 0) return 'countdown';
  if (isThinking(quiz)) return 'lock';
  if (phase === 'locked') return 'reveal';
  const { working, explanation } = present(game.questions[indexOnScreen(quiz)]);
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

export function isRightAt({ game }: Quiz, index: number, response: Entry | null | undefined): boolean {
  if (isMark(response)) return response === 'right';
  const question = present(game.questions[index]);
  return Boolean(response && response !== 'none' && kindOfQuestion(question).isRight(question, response));
}

const answerTextOf = (question: Question): string =>
  kindOfQuestion(question).responseText(question, question.answer);

/** How a revealed question went, given each seat's response to it, or null for a seat that was not asked. */
export const resultAt = (quiz: Quiz, index: number, given: Responses): QuestionResult => ({
  question: pastAt(quiz.game, index),
  source: present(quiz.game.questions[index]),
  status: quiz.struckOut[index] ?? 'counted',
  isAided: aidsAt(quiz.game, index).length > 0,
  responses: given.map((response) => response && { response, isRight: isRightAt(quiz, index, response) }),
});

/** Passes over the question on screen. Any lifeline that was used on it is given back. */
export function withQuestionSkipped<State extends Quiz>(quiz: State): State {
  const [index, { game }] = [indexOnScreen(quiz), quiz];
  const replies = [...game.replies.slice(0, index), present(game.questions[index]).answer];
  const aidedAt = Object.fromEntries(Object.entries(game.aidedAt).filter(([, at]) => at !== index));
  const struckOut = { ...quiz.struckOut, [index]: 'skipped' };
  return { ...quiz, game: { ...game, replies, aidedAt }, phase: 'reveal', struckOut };
}

/** A question becomes a prompt when its choices are shown. It is open until the host locks it. */
export function questionPrompt(quiz: Quiz, isFor: Prompt['isFor']): Prompt | null {
  if (quiz.phase === 'question' || quiz.phase === 'over') return null;
  const index = indexOnScreen(quiz);
  const question = present(quiz.game.questions[index]);
  const [kind, ruledOut] = [kindOfQuestion(question), ruledOutAt(quiz.game, index)];
  return {
    id: `question-${index + 1}`,
    kind: 'question',
    isOpen: isThinking(quiz),
    options: () => kind.listedResponses(question, ruledOut),
    accepts: (response) => kind.accepts(question, response, ruledOut),
    isFor,
  };
}

/**
 * Hides the choices until the host shows them. It also hides the game's own audience and friend, who would give the
 * answer away: a room has real ones.
 */
const asHosted = <Shown extends AskedQuestion>({ phase }: Quiz, question: Shown): Shown => ({
  ...question,
  choices: phase === 'question' ? [] : question.choices,
  help: { ...question.help, audience: null, friend: null },
});

export function quizContent(quiz: Quiz): PromptContent {
  const index = indexOnScreen(quiz);
  const past = isRevealed(quiz) ? pastAt(quiz.game, index) : null;
  return {
    question: asHosted(quiz, askedAt(quiz.game, index)),
    solution: past && { answer: past.answer, working: past.working, explanation: past.explanation },
    offer: null,
  };
}

export function quizScene(quiz: Quiz): QuizScene {
  const { game, phase, unit, countdown } = quiz;
  const question = isRevealed(quiz) ? pastAt(game, indexOnScreen(quiz)) : currentOf(game);
  return {
    phase,
    unit,
    ladder: game.format.ladder,
    question: asHosted(quiz, question),
    lifelines: game.format.lifelines.map((name) => ({ name, used: isUsed(game, name) })),
    clock: phase === 'countdown' ? { key: `countdown/${question.number}`, seconds: countdown } : null,
    isVoid: quiz.struckOut[indexOnScreen(quiz)] !== undefined,
  };
}

function peekAt(quiz: Quiz): Secrets['peek'] {
  if (isRevealed(quiz)) return undefined;
  const question = currentQuestion(quiz.game);
  const { answer, working, explanation } = question;
  return { answer, text: answerTextOf(question), working, explanation };
}

export function quizSecrets(quiz: Quiz): Secrets {
  const next = indexOnScreen(quiz) + 1;
  const hasNext = quiz.phase !== 'over' && next < quiz.game.questions.length;
  return { peek: peekAt(quiz), upNext: hasNext ? askedAt(quiz.game, next) : undefined };
}
