import type { Handlers, QuickFireCall } from '../../contract/calls';
import { ok } from '../../engine/result';
import type { QuickFire } from '../quick-fire/quick-fire';

export const createQuickFireHandlers = (quickFire: QuickFire): Pick<Handlers, QuickFireCall> => ({
  quickFireLobby: () => ok(quickFire.lobby),
  quickFireBest: (choice) => ok({ best: quickFire.bestFor(choice) }),
  startRound: ({ choice, isTimed }) => quickFire.start(choice, isTimed),
  answerRound: ({ roundId, turn, typed }) => quickFire.answer(roundId, turn, typed),
  checkRoundClock: ({ roundId }) => quickFire.checkClock(roundId),
  stopRound: ({ roundId }) => quickFire.stop(roundId),
});
