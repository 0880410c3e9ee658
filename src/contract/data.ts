// What main and the window exchange about importing, backups and Recently deleted.
import * as v from 'valibot';
import { IdSchema } from '../engine/records/id';
import type { Message, Value } from '../messages/message';

/** The kinds of thing that the window can delete by id. */
export const DELETABLE_KINDS = ['player', 'class', 'pack', 'prizeList', 'show'] as const;
/**
 * The kinds of thing that can be in the trash, which players see as Recently deleted. A `version` is the value that a
 * thing had before an edit from another computer replaced it.
 */
export const TRASH_KINDS = [...DELETABLE_KINDS, 'question', 'version'] as const;
export type TrashKind = (typeof TRASH_KINDS)[number];

export const DAYS_IN_TRASH = 30;

/** The key that identifies one line of Recently deleted. */
export const EntryKeySchema = v.pipe(v.string(), v.maxLength(200));

export interface TrashEntry {
  key: string;
  label: Message;
  daysLeft: number;
}

export interface TrashPage {
  /** Pages are counted from 0. The first page has the latest entries. */
  page: number;
  pages: number;
  entries: TrashEntry[];
}

export interface BackupSummary {
  number: number;
  madeAt: number;
  /** How many of each thing the backup holds, or null if it cannot be read. */
  holds: { players: number; games: number; packs: number; shows: number } | null;
  /** Whether the backup has work that the database lacks. */
  hasMissingWork: boolean;
}

/**
 * The sections of a merge's report. `replaced` lists what was changed on both computers. `deleted` lists what the file
 * marks as deleted, which therefore goes to Recently deleted here.
 */
export const MERGE_SECTIONS = ['added', 'updated', 'replaced', 'deleted', 'leftOut'] as const;
export type MergeSection = (typeof MERGE_SECTIONS)[number];

/** What a merge would do, or has done. */
export interface MergeReport {
  /** A long section holds only its first lines. `count` is the number of all of them. */
  sections: Record<MergeSection, { lines: Message[]; count: number }>;
  /**
   * Things that the file has but that were deleted here. The player can tick them to bring them back. An offer starts
   * ticked if somebody restored the thing on the other computer after it was deleted here.
   */
  offers: { key: string; label: Message; isTicked: boolean }[];
  /** Players in the file who have the same name as a player here, but a different id, with the classes of each. */
  namesakes: { id: string; hereId: string; name: string; classes: Value[]; hereClasses: Value[] }[];
}

export const MergeChoicesSchema = v.object({
  /** The keys of the offers to accept. The default is the offers that start ticked. */
  bringBack: v.optional(v.array(EntryKeySchema)),
  samePlayers: v.optional(v.array(v.object({ id: IdSchema, hereId: IdSchema }))),
});
export type MergeChoices = v.InferOutput<typeof MergeChoicesSchema>;
