import type { PastShowsPage } from '../../contract/reports';
import type { HostedGame } from '../../engine/hosting/record';
import { replayHosted } from '../../engine/hosting/rules';
import { isOver, type HostedState } from '../../engine/hosting/state';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import { pastShowOf } from '../hosting/summaries';
import type { Connection } from '../storage/sql/connection';
import { classesWithShows, countShows, latestShows } from '../storage/sql/past-shows';
import { findHosted } from '../storage/sql/shows';

const PAGE_SIZE = 10;

export interface FinishedShow {
  game: HostedGame;
  state: HostedState;
}

export function finishedShow(db: Connection, gameId: string): Result<FinishedShow, Message> {
  const game = findHosted(db, gameId);
  if (!game) return refuse({ id: 'game.gone' });
  const replayed = replayHosted(game.record);
  if (!replayed.ok) return refuse(message('game.cannotReplay', { cause: replayed.reason }));
  return andThen(replayed, (state) =>
    isOver(state) ? ok({ game, state }) : refuse({ id: 'report.notOver' }),
  );
}

/** Asking for a page past the end gives the last page. */
export function pastShowsPage(
  db: Connection,
  wanted: Pick<PastShowsPage, 'page' | 'classId'>,
): PastShowsPage {
  const classes = classesWithShows(db).sort((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
  const classId = classes.find(({ id }) => id === wanted.classId)?.id ?? null;
  const pages = Math.ceil(countShows(db, classId) / PAGE_SIZE);
  const page = Math.max(0, Math.min(wanted.page, pages - 1));
  const shows = latestShows(db, classId, PAGE_SIZE, page * PAGE_SIZE).flatMap(
    (game) => pastShowOf(game) ?? [],
  );
  return { page, pages, shows, classes, classId };
}
