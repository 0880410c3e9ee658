// What main and the Questions screens exchange: packs, edits to them, and the preview of an imported file.

import * as v from 'valibot';
import { MOST_CHOICES, MOST_QUESTIONS, PackQuestionSchema, PackSchema } from '../engine/questions/packs/pack';
import { CountSchema, IdSchema } from '../engine/records/id';
import {
  COLUMN_ROLES,
  ENCODINGS,
  KEY_KINDS,
  type Candidate,
  type Note,
  type Reading,
} from '../pack-files/reading';

export { COLUMN_ROLES, ENCODINGS, KEY_KINDS, WRITTEN_FORMATS } from '../pack-files/reading';
export type {
  ColumnRole,
  Guidance,
  KeyKind,
  Layout,
  Note,
  KeyOffer,
  WrittenFormat,
} from '../pack-files/reading';

export interface PackSummary {
  id: string;
  title: string;
  questions: number;
  /** How many of the questions are complete enough to be asked. */
  playable: number;
}

/** How many of a pack's questions have a picture, and how many stay out of games until they get one. */
export interface PictureCounts {
  held: number;
  lacking: number;
}

/** A pack that was saved as a file. It is null if the player cancelled. */
export type SavedPack = {
  fileName: string;
  /** The numbers of the questions whose picture was left out, because its file is missing. */
  missingPictures: number[];
  /** The file's size. A pack with many pictures can be larger than Import accepts. */
  bytes: number;
} | null;

/** A question in a pack. Its id stays the same when it is edited or moved, and `place` gives its order. */
const EntrySchema = v.object({ id: IdSchema, place: CountSchema, question: PackQuestionSchema });
export type PackEntry = v.InferOutput<typeof EntrySchema>;

export const PackEditSchema = v.object({
  packId: IdSchema,
  title: v.optional(PackSchema.entries.title),
  order: v.optional(PackSchema.entries.order),
  put: v.optional(v.pipe(v.array(EntrySchema), v.maxLength(MOST_QUESTIONS))),
  /** The entries of `put` as the editor had them before this edit. Main stores only the fields that differ. */
  was: v.optional(v.array(EntrySchema)),
  remove: v.optional(v.array(IdSchema)),
});
export type PackEdit = v.InferOutput<typeof PackEditSchema>;

export interface OpenPack extends Pick<v.InferOutput<typeof PackSchema>, 'title' | 'order'> {
  id: string;
  /** A number that changes whenever the pack's questions change. */
  edition: number;
  entries: PackEntry[];
}

/** Where questions are imported from. For `chosen`, main asks the player for a file. */
export const PackSourceSchema = v.variant('from', [
  v.object({ from: v.literal('chosen') }),
  v.object({ from: v.literal('dropped'), name: v.string(), bytes: v.instance(Uint8Array) }),
  v.object({ from: v.literal('pasted'), text: v.string(), html: v.optional(v.string()) }),
]);
export type PackSource = v.InferOutput<typeof PackSourceSchema>;

export const GuidanceSchema = v.partial(
  v.object({
    sheet: CountSchema,
    separator: v.pipe(v.string(), v.maxLength(20)),
    headerRow: CountSchema,
    columns: v.array(v.picklist(COLUMN_ROLES)),
    key: v.picklist(KEY_KINDS),
    encoding: v.picklist<readonly string[]>(ENCODINGS),
  }),
);

export const PREVIEW_LISTS = ['questions', 'skipped', 'flagged'] as const;
export type PreviewList = (typeof PREVIEW_LISTS)[number];

export const PREVIEW_PAGE_SIZE = 25;

/** What updating a pack from a file would do to its questions. */
export interface UpdateEffect {
  added: number;
  changed: number;
  removed: number;
  /** How many of the pack's questions have a picture that the pack would no longer hold. It is left out if none do. */
  lostPictures?: number;
}

/**
 * A summary of what was found in a file. The lists are sent a page at a time, because a whole one would freeze the
 * window.
 */
export interface Preview extends Pick<Reading, 'title' | 'order' | 'doubts' | 'layout' | 'encoding'> {
  counts: Record<PreviewList, number>;
  /** The indexes of the questions in which no choice is ticked as right. */
  unticked: number[];
  /** The indexes of the questions that wait for a picture. */
  lackingPictures: number[];
  /** How many questions have their answer, and wait for no picture. */
  ready: number;
  /**
   * An existing pack that seems to have come from the same file. `effect` is set once the person chooses to update it.
   */
  earlier?: { title: string; effect?: UpdateEffect };
}

/** A question in the preview. `index` is its place among the questions that were found. */
export type PreviewQuestion = Candidate & { index: number };

export interface PreviewPage {
  pages: number;
  items: (PreviewQuestion | Note)[];
}

/** A question of the preview, as the person has ticked or rewritten it. */
export const CorrectionSchema = v.object({
  index: CountSchema,
  text: v.string(),
  choices: v.pipe(v.array(v.string()), v.maxLength(MOST_CHOICES)),
  right: v.nullable(CountSchema),
  ...v.pick(PackQuestionSchema, ['explanation', 'unit', 'tolerance', 'needsPicture']).entries,
});
export type Correction = v.InferOutput<typeof CorrectionSchema>;
