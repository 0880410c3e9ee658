// Asks a finished show's hardest questions again, in a new show or on paper.
import { keyOfPackQuestion } from '../questions/packs/key';
import { FEWEST_QUESTIONS } from '../questions/packs/pack';
import type { Question } from '../questions/question';
import { keyOfQuizQuestion } from '../questions/quiz/questions';
import { present } from '../result';
import { rungsIn } from './ladder';
import type { QuestionResult } from './modes/mode';
import type { QuizOptions } from './options';
import { indexInRun } from './questions';
import type { HostedRecord } from './record';
import { hasArrived, reportOf } from './report';
import { hostedModeOf, positionOf, type HostedState } from './state';

/** They go by their numbers, so that the new show also runs from easy to hard. */
function resultsToAskAgain(state: HostedState): QuestionResult[] {
  const { questions } = hostedModeOf(state).report(state.play);
  return (reportOf(state)?.toAskAgain ?? [])
    .map((index) => present(questions[index]))
    .sort((a, b) => a.question.number - b.question.number);
}

export const questionsToAskAgain = (state: HostedState): Question[] =>
  resultsToAskAgain(state).map(({ source }) => source);

/** Takes the results' questions from all that a show drew, with spare ones if they are too few for a ladder. */
function drawnAgain<Drawn>(
  results: QuestionResult[],
  drawn: Drawn[],
  keyOf: (question: Drawn) => string,
): Drawn[] {
  const wanted = results.map(({ source: { key } }) =>
    present(drawn.find((question) => keyOf(question) === key)),
  );
  const spare = drawn.filter((question) => !wanted.includes(question));
  return [...wanted, ...spare].slice(0, Math.max(wanted.length, FEWEST_QUESTIONS));
}

function optionsFor(state: HostedState, options: QuizOptions, results: QuestionResult[]): QuizOptions {
  // With phones, even the first contestant is seated by a move.
  const later = state.record.events
    .flatMap((event) => (event.by === 'host' && event.move.kind === 'contestant' ? event.move : []))
    .slice(options.hasPhones ? 1 : 0);
  // In the hot seat each contestant has a run of their own. Everyone plays has only run 0.
  const origins = results.map(({ question: { number }, responses }) => ({
    run: later.findIndex(({ seat }) => responses[positionOf(state, seat)]) + 1,
    place: number - 1,
  }));
  const { source } = options;
  if (!('drawn' in source || 'questions' in source) || origins.every(({ run }) => run === 0)) {
    const only = origins.map(({ run, place }) =>
      run === 0 ? (options.only?.[place] ?? place) : indexInRun(run, place),
    );
    return { ...options, only };
  }
  // Each contestant had a new draw, so no one draw has all the questions. The new show gets a draw of its own.
  const length = Math.max(results.length, FEWEST_QUESTIONS, options.length ?? rungsIn(options.ladder));
  const again = { ...options, length, only: [...results.keys()] };
  if ('questions' in source) {
    const everyDrawn = [source, ...later].flatMap(({ questions }) => questions ?? []);
    return { ...again, source: { ...source, questions: drawnAgain(results, everyDrawn, keyOfQuizQuestion) } };
  }
  const everyDrawn = [source, ...later].flatMap(({ drawn }) => drawn?.questions ?? []);
  const questions = drawnAgain(results, everyDrawn, keyOfPackQuestion);
  return { ...again, source: { ...source, drawn: { ...source.drawn, questions } } };
}

/** A new show for the same seats and class. It is null if there is nothing to ask again. */
export function playAgain(state: HostedState): HostedRecord | null {
  const { record, seats, removed } = state;
  const results = resultsToAskAgain(state);
  if (results.length === 0 || record.options.way === 'deal') return null;
  const arrived = record.absent?.filter((pupil) => hasArrived(state, pupil)) ?? [];
  return {
    ...record,
    options: optionsFor(state, record.options, results),
    seats: seats.filter((_, position) => !removed.includes(position)),
    pupils: [...record.pupils, ...arrived],
    absent: record.absent?.filter((pupil) => !arrived.includes(pupil)),
    events: [],
  };
}
