// What a hosted show says about the people in it, for Progress and for a class's report.
import { mathsIn, type Asked } from '../learning/answers';
import { QUIZ_TITLE } from '../learning/subjects';
import { hostedModeOf, type HostedState } from './state';
import type { Seat } from './seat';

export interface AnsweredQuestion {
  /** Identifies the question, whatever its place in the show. */
  key: string;
  asked: Asked;
  isAided: boolean;
  /** Whether each seat was right, by position. It is null for a seat whose answer does not count. */
  results: (boolean | null)[];
}

/**
 * Lists every question that has been revealed. A void or skipped one keeps its place in the list, and counts for nobody.
 * A seat with no answer entered does not count either, since the host may only have passed over it.
 */
export function answeredQuestionsIn(state: HostedState): AnsweredQuestion[] {
  const { options } = state.record;
  const pack =
    'source' in options && options.source.mode === 'pack' ? options.source.drawn.title : QUIZ_TITLE;
  return hostedModeOf(state)
    .report(state.play)
    .questions.map(({ source, status, isAided, responses }) => ({
      key: source.key,
      asked: mathsIn(source) ?? { text: source.text, pack },
      isAided,
      results: responses.map((given) =>
        status === 'counted' && given && given.response !== 'none' ? given.isRight : null,
      ),
    }));
}

/** Whether a seat's answers are one person's own. In a class's show for teams, even a team with no members is a team. */
export const isOnePerson = ({ record: { options } }: HostedState, seat: Seat): boolean =>
  seat.members.length === 0 &&
  (seat.playerId !== undefined || options.way === 'hot-seat' || options.isIndividual === true);
