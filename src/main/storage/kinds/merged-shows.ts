import { answeredQuestionsIn } from '../../../engine/hosting/answers';
import type { HostedState } from '../../../engine/hosting/state';
import type { Connection } from '../sql/connection';
import { findCountedShow } from '../sql/counted-shows';
import { Recount } from '../sql/recount';
import type { RunningTotals } from '../sql/running-totals';
import { updateShowAnswers } from '../sql/show-answers';
import { digestOfEvents, firstIdOf } from '../sql/shows';

/** A copy of a show that counted on the computer that wrote the file. */
interface CopyInFile {
  digest: string;
  startedAt: number;
  playerIds: string[];
}

/**
 * Counts the shows of a merge. They are counted after its games, all together, so that each pupil's Progress is counted
 * again only once.
 */
export class MergedShows {
  private readonly waiting = new Set<string>();
  private readonly deletedInFile = new Set<string>();
  private readonly inFile = new Map<string, CopyInFile[]>();
  /** For each player, the start of their earliest show that the file has differently from this computer. */
  private readonly disputedSince = new Map<string, number>();

  constructor(private readonly db: Connection) {}

  /** Notes that the file has deleted or restored a show. A file's deletions come before its shows. */
  addMark(id: string, isDeleted: boolean): void {
    this.waiting.add(firstIdOf(id));
    if (isDeleted) this.deletedInFile.add(id);
  }

  addCopy(id: string, state: HostedState): void {
    const { record, seats } = state;
    this.waiting.add(firstIdOf(id));
    if (this.deletedInFile.has(id)) return;
    const playerIds = seats.flatMap(({ playerId }) => playerId ?? []);
    const hasAnswers = answeredQuestionsIn(state).some(({ results }) =>
      results.some((result) => result !== null),
    );
    if (playerIds.length === 0 || !hasAnswers) return;
    const copy = { digest: digestOfEvents(record.events), startedAt: record.startedAt, playerIds };
    this.inFile.set(firstIdOf(id), [...(this.inFile.get(firstIdOf(id)) ?? []), copy]);
  }

  /** The merge's own totals are saved first, since a recount starts from what is stored. */
  count(totals: RunningTotals): void {
    if (this.waiting.size === 0) return;
    const { db, disputedSince } = this;
    totals.save();
    const recount = new Recount(db);
    for (const id of this.waiting) {
      updateShowAnswers(db, id, recount);
      const [copies, counted] = [this.inFile.get(id) ?? [], findCountedShow(db, id)];
      if (copies.some(({ digest }) => digest === counted?.digest)) continue;
      for (const { startedAt, playerIds } of copies)
        for (const playerId of playerIds)
          disputedSince.set(playerId, Math.min(startedAt, disputedSince.get(playerId) ?? Infinity));
    }
    recount.finish();
    this.waiting.clear();
  }

  /** Whether a star in the file may rest on answers that have been corrected or deleted here. */
  disputes(playerId: string, earnedAt: number | null): boolean {
    return earnedAt !== null && earnedAt >= (this.disputedSince.get(playerId) ?? Infinity);
  }
}
