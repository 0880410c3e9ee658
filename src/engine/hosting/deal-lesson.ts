// What the room sees of a Deal or No Deal's lesson. It is not part of the mode's scene, because it names seats.
import { remainingAmounts } from '../deal/rules';
import type { Numeral } from '../questions/kinds/numeral';
import { present } from '../result';
import { debriefOf, type Debrief } from './debrief/debrief';
import { isCasesState } from './modes/shared-case';
import { nearestTo, type DebriefStep } from './modes/shared-case-lesson';
import { labelAt } from './ranking';
import type { HostedState } from './state';
import type { SeatLabel } from './seat';

export interface LessonView {
  /** The seats whose estimates came nearest, once the expected value is worked out. */
  nearest: (SeatLabel & { estimate: Numeral })[];
  /** The debrief, while the host walks the room through it. */
  debrief: { step: DebriefStep; shown: Debrief } | null;
}

export function lessonOf(state: HostedState): LessonView {
  const { play } = state;
  if (!isCasesState(play)) return { nearest: [], debrief: null };
  const { odds, estimates, game, debriefStep } = play;
  const nearest = odds === 'worked-out' && estimates ? nearestTo(remainingAmounts(game), estimates) : [];
  return {
    nearest: nearest.map((position) => ({
      ...labelAt(state, position),
      estimate: present(estimates?.[position]),
    })),
    debrief: debriefStep && { step: debriefStep, shown: present(debriefOf(state)) },
  };
}
