// How each seat's rung follows from what has happened in Everyone plays. Rungs are never stored, only worked out. So the
// host can correct or void any earlier question, and everything after it falls into place.
import { netBelow } from '../../millionaire/format';
import { present } from '../../result';
import { numbersUpTo, type Responses } from './mode';
import { indexOnScreen, isRevealed, isRightAt, type Quiz } from './quiz';

/** A rung that the host gave or took, when `after` questions had been revealed. */
interface Adjustment {
  position: number;
  by: number;
  after: number;
}

export interface Climbing extends Quiz {
  readonly missDrops: boolean;
  /** Whether the host marks every question right or wrong, and not only numbers and orders. */
  readonly isIndividual: boolean;
  readonly hasPhones: boolean;
  /** The responses to the question on screen. */
  readonly responses: Responses;
  /** The responses to each earlier question. */
  readonly earlier: readonly Responses[];
  /** The index of the first question that each seat is asked. It is above 0 for a seat that joined late, and infinite for one that was removed. */
  readonly firstAsked: readonly number[];
  readonly adjustments: readonly Adjustment[];
  /** Each seat's rung before the question on screen. It is kept so that a view need not count the earlier questions again. */
  readonly rungsBefore: readonly number[];
}

export const isAskedAt = ({ firstAsked }: Climbing, index: number, position: number): boolean =>
  index >= present(firstAsked[position]);

export const responsesAt = (state: Climbing, index: number): Responses =>
  state.earlier[index] ?? state.responses;

export const takesMarks = (state: Climbing): boolean =>
  state.isIndividual || present(state.game.questions[indexOnScreen(state)]).kind !== 'choice';

/**
 * With no projector, the host sees the answer only when the room does, and so marks after the reveal. Until the show moves
 * on, a seat with no mark has not missed. With phones the room expects its result at once, so a seat that sent nothing has
 * no answer until the host marks it.
 */
export const awaitsMark = (state: Climbing, position: number): boolean =>
  !state.hasPhones &&
  (state.phase === 'reveal' || state.phase === 'working') &&
  !state.responses[position] &&
  !state.struckOut[indexOnScreen(state)] &&
  takesMarks(state);

function adjusted({ adjustments }: Climbing, rungs: readonly number[], revealed: number): number[] {
  const result = [...rungs];
  for (const { position, by, after } of adjustments)
    if (after === revealed) result[position] = Math.max(0, present(result[position]) + by);
  return result;
}

function rungsAfter(state: Climbing, before: readonly number[], index: number): number[] {
  const responses = responsesAt(state, index);
  const rungs = before.map((rung, position) => {
    if (state.struckOut[index] || !isAskedAt(state, index, position)) return rung;
    if (isRightAt(state, index, responses[position])) return rung + 1;
    const isUndecided = index === indexOnScreen(state) && awaitsMark(state, position);
    return state.missDrops && !isUndecided ? netBelow(state.game.format.ladder, rung) : rung;
  });
  return adjusted(state, rungs, index + 1);
}

export const rungsNow = (state: Climbing): readonly number[] =>
  isRevealed(state) ? rungsAfter(state, state.rungsBefore, indexOnScreen(state)) : state.rungsBefore;

/** Counts the earlier questions again, after a repair. */
export function recounted<State extends Climbing>(state: State): State {
  const atStart = adjusted(
    state,
    state.responses.map(() => 0),
    0,
  );
  const rungsBefore = numbersUpTo(indexOnScreen(state)).reduce(
    (rungs, index) => rungsAfter(state, rungs, index),
    atStart,
  );
  return { ...state, rungsBefore };
}
