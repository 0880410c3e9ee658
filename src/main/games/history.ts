import type { HistoryPage, PastGame } from '../../contract/replies';
import { viewOf } from '../../engine/records/record';
import type { FinishedGame } from '../../engine/records/saved-game';
import { unwrap } from '../../engine/result';
import { SHOW_IDS, type Show } from '../../engine/show-ids';
import type { View } from '../../engine/shows';
import { message, type Message } from '../../messages/message';
import type { Connection } from '../storage/sql/connection';
import { finishedGamesOf } from '../storage/sql/games';
import { scoresOf } from '../storage/sql/standings';
import { gameHeadingOf, shownWinningsOf } from './shown-game';

const PAGE_SIZE = 10;
const GAMES_CHARTED = 30;

/** Practice wins no money, so History shows how many answers were right. */
function practiceScoreOf(view: View): Message {
  const answered =
    'past' in view ? view.past.filter(({ outcome }) => outcome !== 'jumped' && outcome !== 'withdrew') : [];
  const right = answered.filter(({ outcome }) => outcome === 'right').length;
  return message('result.rightOutOf', { right, asked: answered.length });
}

function pastGameOf(game: FinishedGame): PastGame {
  const [heading, { finishedAt, winnings }] = [gameHeadingOf(game), game];
  const view = (): View => unwrap(viewOf(game.record));
  const won =
    heading.kind === 'practice'
      ? { winnings, shownWinnings: practiceScoreOf(view()) }
      : shownWinningsOf(heading, winnings, view);
  return { ...heading, finishedAt, ...won };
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
