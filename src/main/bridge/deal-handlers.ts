import { deal } from '../../engine/deal/show';
import type { DealRecord } from '../../engine/deal/options';
import { playOn } from '../../engine/deal/play-on';
import { remainingAmounts } from '../../engine/deal/rules';
import { replay } from '../../engine/game';
import { andThen, ok, present, refuse, type Result } from '../../engine/result';
import type { Handlers } from '../../contract/calls';
import type { Message } from '../../messages/message';
import type { Advisor } from '../games/advisor/advisor';
import type { LiveGames } from '../games/live-games';

/** Handles the calls that only Deal or No Deal has. */
export function createDealHandlers(
  games: LiveGames,
  advisor: Advisor,
): Pick<Handlers, 'advice' | 'reviewDeal' | 'playOn'> {
  const recordOf = (gameId: string): Result<DealRecord, Message> =>
    andThen(games.find(gameId), ({ record }) =>
      record.show === 'deal' ? ok(record) : refuse({ id: 'deal.otherShow' }),
    );
  return {
    advice: ({ gameId, temperament }) => {
      const state = andThen(recordOf(gameId), (record) => replay(deal, record));
      if (!state.ok) return state;
      const { phase, round, advisedRounds, offers } = deal.view(state.value);
      // Asking the advisor is a move. Advice is given only after that move, so the game's record always shows it.
      if (phase !== 'offer' || !advisedRounds.includes(round)) return refuse({ id: 'advisor.askFirst' });
      return advisor.advise(
        state.value.banker,
        remainingAmounts(state.value),
        present(offers.at(-1)),
        temperament,
      );
    },
    reviewDeal: ({ gameId, temperament }) => {
      const record = recordOf(gameId);
      return record.ok ? advisor.review(record.value, temperament) : record;
    },
    playOn: ({ gameId, moves }) => andThen(recordOf(gameId), (record) => playOn(record, moves)),
  };
}
