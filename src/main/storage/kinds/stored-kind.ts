import type * as v from 'valibot';
import type { TrashKind, MergeChoices, MergeSection } from '../../../contract/data';
import type { Message } from '../../../messages/message';
import type { Connection } from '../sql/connection';
import type { ItemKey } from '../sql/deletions';
import type { ItemKind } from '../sql/items';
import type { RunningTotals } from '../sql/running-totals';
import type { MergedShows } from './merged-shows';

export type StoredKindName =
  TrashKind | ItemKind | 'samePlayer' | 'deletion' | 'edition' | 'game' | 'quickRound' | 'quizAsked' | 'star';

/** A record from a database or a file, which has not been checked yet. */
export interface RawRecord {
  kind: string;
  record: unknown;
  /** Returns a name for the record, which is used if it proves to be damaged. */
  label?: () => Message;
}

/** What a stored kind can ask of the merge that is running. */
export interface MergeContext {
  readonly db: Connection;
  readonly now: number;
  /** A preview is rolled back, so slow work that changes nothing in the report can be left out. */
  readonly isPreview: boolean;
  readonly choices: MergeChoices;
  readonly totals: RunningTotals;
  readonly shows: MergedShows;
  /** Returns the id that this computer uses for a player in the file. */
  playerIdFor(id: string): string;
  /**
   * Like `playerIdFor`, but adds a player with the default name if the file has lost their record. Returns null if the
   * player is gone for good.
   */
  ownerFor(id: string): string | null;
  /** Records that the file also knows a player by another id. */
  addOtherId(id: string, otherId: string): void;
  takeMark(mark: ItemKey & { at: number; isDeleted: boolean }): void;
  /**
   * Decides whether a thing in the file stays deleted here. Returns false if it has been erased and must not be merged.
   */
  admit(key: ItemKey, label: () => Message): boolean;
  /** Puts work off until the file's games have been merged. It is done before the stars are. */
  afterGames(work: () => void): void;
  /** Adds a line to the report. */
  note(section: MergeSection, key: { kind: StoredKindName; id: string }, label: () => Message): void;
  leaveOut(reason: Message): void;
}

/** Whose names are to be taken out of the stored text, because they have been erased. */
export interface Forgotten {
  playerIds: ReadonlySet<string>;
  classIds: ReadonlySet<string>;
  /** Whether a name is an erased player's. This is asked only of a name that is stored without a player's id. */
  hasName(name: string): boolean;
}

/** How a kind goes into Recently deleted, and out of it. */
export interface TrashRules {
  /** Returns a name for the thing, or undefined if it does not exist. */
  labelOf(db: Connection, id: string): Message | undefined;
  /** Moves the thing to Recently deleted. A kind needs this only if marking it is not enough. */
  delete?(db: Connection, id: string, now: number): void;
  /** Removes the thing's rows, and the rows of whatever belongs to it. */
  erase(db: Connection, id: string, now: number): void;
  /** Updates counts and resolves duplicate names, after these things were added, changed, erased or restored. */
  reconcile?(db: Connection, ids: string[], now: number): void;
  /** Updates the totals that the thing counts in, after it was deleted, restored or erased on this computer. */
  recount?(db: Connection, id: string): void;
  /** Restores the thing. A kind needs this only if removing the deletion mark is not enough. */
  restore?(db: Connection, id: string, now: number): void;
}

/** One kind of stored thing, with everything that export, merging and erasing need to know about it. */
export interface StoredKind<Stored = unknown> {
  name: StoredKindName;
  /** The kind's own tables, and the tables of running totals that are derived from it. */
  tables: readonly string[];
  schema: v.GenericSchema<unknown, Stored>;
  /** Reads every record, including the deleted ones. */
  read(db: Connection): Iterable<Omit<RawRecord, 'kind'>>;
  /** Merges one record. Merging the same record again must change nothing. */
  merge(context: MergeContext, record: Stored): void;
  /** The rules for Recently deleted, or null if this kind cannot be deleted by itself. */
  trash: TrashRules | null;
  /**
   * Takes the names of erased players and classes out of the text that the kind stores, and their photographs too.
   * This field is null if the kind stores no names. `now` is null when a backup is being changed, because that change
   * must not count as a later edit than the database's own.
   */
  replaceNames: ((db: Connection, forgotten: Forgotten, now: number | null) => void) | null;
}
