import type * as v from 'valibot';
import type { TrashKind, MergeChoices, MergeSection } from '../../../contract/data';
import type { Message } from '../../../messages/message';
import type { Connection } from '../sql/connection';
import type { ItemKey } from '../sql/deletions';
import type { ItemKind } from '../sql/items';
import type { RunningTotals } from '../sql/running-totals';

export type StoredKindName =
  TrashKind | ItemKind | 'samePlayer' | 'deletion' | 'edition' | 'game' | 'star' | 'stage';

/** A record from a database or a file, which has not been checked yet. */
export interface RawRecord {
  kind: string;
  record: unknown;
  /** Names it, in case it proves to be damaged. */
  label?: () => Message;
}

/** What a kind can ask of the merge that it is in. */
export interface MergeContext {
  readonly db: Connection;
  readonly now: number;
  /** A preview is rolled back, so slow work that changes nothing in the report can be left out. */
  readonly isPreview: boolean;
  readonly choices: MergeChoices;
  readonly totals: RunningTotals;
  /** The id here of a player in the file. */
  playerIdFor(id: string): string;
  /** Likewise, adding a player with the usual name if the file has lost theirs. Null if they have been erased. */
  ownerFor(id: string): string | null;
  /** Says that the file knows a player by another id too. */
  addOtherId(id: string, otherId: string): void;
  takeMark(mark: ItemKey & { at: number; isDeleted: boolean }): void;
  /** Settles whether a thing in the file is deleted here. False if it has been erased, and must stay out. */
  admit(key: ItemKey, label: () => Message): boolean;
  /** Adds a line to the report. */
  note(section: MergeSection, key: { kind: StoredKindName; id: string }, label: () => Message): void;
  leaveOut(reason: Message): void;
}

/** How a kind goes into Recently deleted, and out of it. */
export interface TrashRules {
  /** Undefined if there is no such thing. */
  labelOf(db: Connection, id: string): Message | undefined;
  /** Removes its rows, and those of whatever belongs to it. */
  erase(db: Connection, id: string, now: number): void;
  /** Puts right what follows from these having arrived, changed, gone or come back: counts, and names that clash. */
  reconcile?(db: Connection, ids: string[], now: number): void;
  /** For a kind that needs more than its mark taken off. */
  restore?(db: Connection, id: string, now: number): void;
}

/** One kind of thing that is stored, with all that export, merging and erasing need to know of it. */
export interface StoredKind<Stored = unknown> {
  name: StoredKindName;
  /** Its own tables, and those of the running totals that follow from it. */
  tables: readonly string[];
  schema: v.GenericSchema<unknown, Stored>;
  /** Every record, including the deleted ones. */
  read(db: Connection): Iterable<Omit<RawRecord, 'kind'>>;
  /** Merging a record twice must change nothing. */
  merge(context: MergeContext, record: Stored): void;
  /** Null if it cannot be deleted by itself. */
  trash: TrashRules | null;
  /**
   * Passes every person's name that it holds as text through `replace`, which gives '' for one to forget. Null if it
   * holds none. `now` is null in a backup, where the change must not count as a later edit than the database's own.
   */
  replaceNames: ((db: Connection, replace: (name: string) => string, now: number | null) => void) | null;
}
