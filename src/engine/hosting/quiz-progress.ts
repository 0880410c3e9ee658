// Which of the Quiz's questions a hosted show has put on screen, and which it still has to ask.
import type { DrawnQuestion } from '../questions/quiz/choice';
import { idInKey } from '../questions/quiz/questions';
import type { HostedRecord } from './record';
import { hostedModeOf, type HostedState } from './state';

/** The id of the Quiz's question that is on screen. It is null if the show is on something else. */
export function quizQuestionOn(state: HostedState): string | null {
  const question = hostedModeOf(state).question?.(state.play);
  return question ? idInKey(question.key) : null;
}

/** The questions that were drawn last: the show's own, or in the hot seat, those of the latest contestant. */
export function latestQuizDraw({ options, events }: HostedRecord): DrawnQuestion[] {
  if (options.way === 'deal' || !('questions' in options.source)) return [];
  const later = events.map((event) =>
    event.by === 'host' && event.move.kind === 'contestant' ? event.move.questions : undefined,
  );
  return later.findLast(Boolean) ?? options.source.questions;
}
