// Who is away today. A class does not store this, because it must be forgotten by the next lesson. The host's latest
// marks are held in memory, and a show holds those that it started with, so a second show finds them even after a restart.
import { localDay, type Clock } from '../clock';
import { showsOfClassSince } from '../storage/sql/class-shows';
import { readShow } from '../storage/sql/shows';
import type { Storage } from '../storage/storage';

/** No local day is longer than this, even when the clocks change. */
const LONGEST_DAY_MS = 26 * 3_600_000;

interface Marks {
  at: number;
  absentIds: string[];
}

export class Absences {
  private readonly marks = new Map<string, Marks>();

  constructor(
    private readonly storage: Storage,
    private readonly clock: Clock,
  ) {}

  mark(classId: string, absentIds: string[]): void {
    this.marks.set(classId, { at: this.clock.now(), absentIds });
  }

  today(classId: string): string[] {
    const { date } = localDay(this.clock.now());
    const [latest] = [this.marks.get(classId) ?? [], this.afterShows(classId)]
      .flat()
      .filter(({ at }) => localDay(at).date === date)
      .sort((a, b) => b.at - a.at);
    return latest?.absentIds ?? [];
  }

  /** A pupil who arrived during a show is no longer away. */
  private afterShows(classId: string): Marks[] {
    return this.storage.database.read((db) =>
      showsOfClassSince(db, classId, this.clock.now() - LONGEST_DAY_MS).flatMap((row) => {
        const record = readShow(db, row)?.record;
        if (!record?.startedAt) return [];
        const arrived = record.events
          .flatMap((event) => ('joined' in event ? [event.joined, ...event.joined.members] : []))
          .map(({ playerId }) => playerId);
        const absentIds = (record.absent ?? []).flatMap(({ playerId }) => playerId ?? []);
        return { at: record.startedAt, absentIds: absentIds.filter((id) => !arrived.includes(id)) };
      }),
    );
  }
}
