import type { HistoryPage, PastGame } from '../../contract/replies';
import { viewOf } from '../../engine/records/record';
import type { FinishedGame } from '../../engine/records/saved-game';
import { unwrap } from '../../engine/result';
import { SHOW_IDS, type Show } from '../../engine/show-ids';
import type { Connection } from '../storage/sql/connection';
import { finishedGamesOf, scoresOf } from '../storage/sql/games';
import { headingOf, takingsOf } from './shown-game';

const PAGE_SIZE = 10;
const GAMES_CHARTED = 30;

function pastGameOf(game: FinishedGame): PastGame {
  const [heading, { finishedAt, winnings }] = [headingOf(game), game];
  const takings = takingsOf(heading, winnings, () => unwrap(viewOf(game.record)));
  return { ...heading, finishedAt, winnings, takings };
}

function lastPlayed(db: Connection, playerId: string): Show {
  const latestOfEach = SHOW_IDS.flatMap((show) => finishedGamesOf(db, playerId, { show, take: 1 }));
  return latestOfEach.sort((a, b) => b.finishedAt - a.finishedAt)[0]?.record.show ?? SHOW_IDS[0];
}

export function historyPage(
  db: Connection,
  playerId: string,
  page = 0,
  show = lastPlayed(db, playerId),
): HistoryPage {
  const ranked = finishedGamesOf(db, playerId, { show, take: GAMES_CHARTED, onlyRanked: true });
  return {
    show,
    page,
    pages: Math.ceil(scoresOf(db, playerId).totals[show].games / PAGE_SIZE),
    games: finishedGamesOf(db, playerId, { show, take: PAGE_SIZE, skip: page * PAGE_SIZE }).map(pastGameOf),
    latestRanked: ranked.reverse().map(pastGameOf),
  };
}
