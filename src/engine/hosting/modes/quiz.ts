// What the two hosted modes of Millionaire share: drawing the questions, and the phases that each question goes through.
import type { Format, Ladder } from '../../millionaire/format';
import { modeOf } from '../../millionaire/modes';
import type { Lifeline } from '../../millionaire/moves';
import { currentQuestion, isUsed, ruledOutAt, start, type MillionaireState } from '../../millionaire/rules';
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
import { FULL_GAME, type Question } from '../../questions/question';
import { present } from '../../result';
import type { Entry } from '../events';
import { ladderFor, rungsIn } from '../ladder';
import { isMark } from '../marks';
import type { QuizOptions } from '../options';
import {
  numbersUpTo,
  type NextAction,
  type Prompt,
  type QuestionResult,
  type PromptContent,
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
}

export interface QuizScene {
  phase: QuizPhase;
  unit: Unit;
  ladder: Ladder;
  question: CurrentQuestion | PastQuestion;
  lifelines: { name: Lifeline; used: boolean }[];
  clock: RunningClock | null;
}

/** A short ladder takes evenly spaced questions, so that it still runs from easy to hard. */
export function questionsOf({ source, ladder, only }: QuizOptions, seed: number): Question[] {
  const all = modeOf(source).draw(seed, FULL_GAME);
  const count = Math.min(all.length, rungsIn(ladder));
  return numbersUpTo(count)
    .filter((place) => only?.includes(place) ?? true)
    .map((place) => present(all[Math.floor(((place + 0.5) * all.length) / count)]));
}

/** A question is read out before its choices are shown. A number has none to show, so it is open from the start. */
export const firstPhaseOf = (game: MillionaireState): QuizPhase =>
  currentQuestion(game).choices.length > 0 ? 'question' : 'choices';

export function startQuiz(options: QuizOptions, rules: Omit<Format, 'ladder'>, seed: number): Quiz {
  const questions = questionsOf(options, seed);
  const { ladder, unit } = ladderFor(options.ladder, questions.length);
  const game = start({ ...rules, ladder }, questions);
  return { game, unit, countdown: options.countdown, phase: firstPhaseOf(game) };
}

export const isRevealed = ({ phase }: Quiz): boolean => !BEFORE_REVEAL.some((early) => early === phase);

export const isThinking = ({ phase }: Quiz): boolean => phase === 'choices' || phase === 'countdown';

export const indexOnScreen = (quiz: Quiz): number => quiz.game.replies.length - Number(isRevealed(quiz));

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

/** The report's entry for a question that has been revealed, given each seat's response to it. */
export function resultAt(quiz: Quiz, index: number, given: readonly Entry[]): QuestionResult {
  const responses = given.map((response) => ({ response, isRight: isRightAt(quiz, index, response) }));
  return {
    question: pastAt(quiz.game, index),
    answerText: answerTextOf(present(quiz.game.questions[index])),
    responses,
    right: responses.filter(({ isRight }) => isRight).length,
  };
}

/** A question becomes a prompt when its choices are shown. It is open until the host locks it. */
export function questionPrompt(quiz: Quiz, isFor: Prompt['isFor']): Prompt | null {
  if (quiz.phase === 'question' || quiz.phase === 'over') return null;
  const index = indexOnScreen(quiz);
  const question = present(quiz.game.questions[index]);
  const [kind, ruledOut] = [kindOfQuestion(question), ruledOutAt(quiz.game, index)];
  return {
    id: `question-${index + 1}`,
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
  };
}

export function peekAt(quiz: Quiz): Secrets['peek'] {
  if (isRevealed(quiz)) return undefined;
  const question = currentQuestion(quiz.game);
  const { answer, working, explanation } = question;
  return { answer, text: answerTextOf(question), working, explanation };
}
