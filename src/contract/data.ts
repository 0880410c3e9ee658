// Looking after the stored data: importing, backups and Recently deleted.
import * as v from 'valibot';
import { IdSchema } from '../engine/records/id';
import type { Message } from '../messages/message';

/** What the window can delete by its id. */
export const DELETABLE_KINDS = ['player', 'pack', 'prizeList', 'show'] as const;
/** A `version` is what a thing was before an edit from elsewhere replaced it. */
export const TRASH_KINDS = [...DELETABLE_KINDS, 'question', 'version'] as const;
export type TrashKind = (typeof TRASH_KINDS)[number];

export const DAYS_IN_TRASH = 30;

/** Names one line of Recently deleted. */
export const EntryKeySchema = v.pipe(v.string(), v.maxLength(200));

export interface TrashEntry {
  key: string;
  label: Message;
  daysLeft: number;
}

export interface TrashPage {
  /** Counted from 0, with the latest entries. */
  page: number;
  pages: number;
  entries: TrashEntry[];
}

export interface BackupSummary {
  number: number;
  madeAt: number;
  /** Null for one that cannot be read. */
  holds: { players: number; games: number; packs: number; shows: number } | null;
  /** Whether it has work that the saved games lack. */
  hasMissingWork: boolean;
}

/** `replaced` was changed in both places. `deleted` was deleted in the file, and so goes to Recently deleted. */
export const MERGE_SECTIONS = ['added', 'updated', 'replaced', 'deleted', 'leftOut'] as const;
export type MergeSection = (typeof MERGE_SECTIONS)[number];

/** What a merge would do, or has done. */
export interface MergeReport {
  /** `count` is of all the lines, of which only the first may be there. */
  sections: Record<MergeSection, { lines: Message[]; count: number }>;
  /** What the file has, but was deleted here. It starts ticked if somebody has restored it there since. */
  offers: { key: string; label: Message; isTicked: boolean }[];
  /** Players in the file who have the name, but not the id, of one here. */
  namesakes: { id: string; hereId: string; name: string }[];
}

export const MergeChoicesSchema = v.object({
  /** The keys of the offers to take. Left out, it is those that start ticked. */
  bringBack: v.optional(v.array(EntryKeySchema)),
  samePlayers: v.optional(v.array(v.object({ id: IdSchema, hereId: IdSchema }))),
});
export type MergeChoices = v.InferOutput<typeof MergeChoicesSchema>;
