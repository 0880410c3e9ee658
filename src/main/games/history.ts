import type { HistoryList, HistoryPage, PastGame } from '../../contract/replies';
import { BILL } from '../../engine/records/double-bill';
import { viewOf } from '../../engine/records/record';
import { kindOf, type FinishedGame } from '../../engine/records/saved-game';
import { unwrap } from '../../engine/result';
import { SHOW_IDS, type Show } from '../../engine/show-ids';
import type { View } from '../../engine/shows';
import { message, type Message } from '../../messages/message';
import type { Connection } from '../storage/sql/connection';
import { finishedGamesOf, finishedPracticesOf } from '../storage/sql/games';
import { scoresOf } from '../storage/sql/standings';
import { gameHeadingOf, shownWinningsOf } from './shown-game';

const PAGE_SIZE = 10;
const GAMES_CHARTED = 30;
/** Practice is stored as a game of this show, although History lists it apart. */
const PRACTISED_SHOW: Show = 'millionaire';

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

function lastPlayed(db: Connection, playerId: string): HistoryList {
  const latestOfEach = ([...SHOW_IDS, BILL] as const).flatMap((show) =>
    [false, true].flatMap((isPractice) => finishedGamesOf(db, playerId, { show, isPractice, take: 1 })),
  );
  const [latest] = latestOfEach.sort((a, b) => b.finishedAt - a.finishedAt);
  if (!latest) return SHOW_IDS[0];
  if (latest.bill) return BILL;
  return kindOf(latest) === 'practice' ? 'practice' : latest.record.show;
}

export function historyPage(
  db: Connection,
  playerId: string,
  page = 0,
  list = lastPlayed(db, playerId),
): HistoryPage {
  const isPractice = list === 'practice';
  const show = isPractice ? PRACTISED_SHOW : list;
  const practices = finishedPracticesOf(db, playerId, PRACTISED_SHOW);
  const { totals } = scoresOf(db, playerId);
  const forPrizes = totals[show].games - (show === PRACTISED_SHOW ? practices : 0);
  const count = isPractice ? practices : forPrizes;
  const games = finishedGamesOf(db, playerId, { show, isPractice, take: PAGE_SIZE, skip: page * PAGE_SIZE });
  const ranked = isPractice
    ? []
    : finishedGamesOf(db, playerId, { show, take: GAMES_CHARTED, onlyRanked: true });
  return {
    list,
    hasPractised: practices > 0,
    hasBills: totals[BILL].games > 0,
    count,
    page,
    pages: Math.ceil(count / PAGE_SIZE),
    games: games.map(pastGameOf),
    latestRanked: ranked.reverse().map(pastGameOf),
  };
}
