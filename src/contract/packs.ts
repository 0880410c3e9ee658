import * as v from 'valibot';
import {
  MOST_QUESTIONS,
  PackQuestionSchema,
  PackSchema,
  type PackQuestion,
} from '../engine/questions/packs/pack';
import { CountSchema, IdSchema } from '../engine/records/id';
import { COLUMN_ROLES, KEY_KINDS, type Note, type Reading } from '../pack-files/reading';

export { COLUMN_ROLES, KEY_KINDS, WRITTEN_FORMATS } from '../pack-files/reading';
export type { ColumnRole, Guidance, KeyKind, Layout, Note, WrittenFormat } from '../pack-files/reading';

export interface PackSummary {
  id: string;
  title: string;
  questions: number;
  /** How many of them are finished. */
  playable: number;
  /** It comes with the app, and only a copy of it can be changed. */
  isStarter: boolean;
}

/** A question, under an id that stays as it is edited or moved. Its `place` orders it. */
const EntrySchema = v.object({ id: IdSchema, place: CountSchema, question: PackQuestionSchema });
export type Entry = v.InferOutput<typeof EntrySchema>;

export const PackEditSchema = v.object({
  packId: IdSchema,
  title: PackSchema.entries.title,
  order: v.optional(PackSchema.entries.order),
  put: v.optional(v.pipe(v.array(EntrySchema), v.maxLength(MOST_QUESTIONS))),
  remove: v.optional(v.array(IdSchema)),
});
export type PackEdit = v.InferOutput<typeof PackEditSchema>;

export interface OpenPack extends Pick<v.InferOutput<typeof PackSchema>, 'title' | 'order'> {
  id: string;
  /** Changes whenever its questions do. */
  edition: number;
  entries: Entry[];
}

/** With `chosen`, main asks for the file itself. */
export const PackSourceSchema = v.variant('from', [
  v.object({ from: v.literal('chosen') }),
  v.object({ from: v.literal('dropped'), name: v.string(), bytes: v.instance(Uint8Array) }),
  v.object({ from: v.literal('pasted'), text: v.string() }),
]);
export type PackSource = v.InferOutput<typeof PackSourceSchema>;

export const GuidanceSchema = v.partial(
  v.object({
    sheet: CountSchema,
    separator: v.pipe(v.string(), v.maxLength(20)),
    headerRow: CountSchema,
    columns: v.array(v.picklist(COLUMN_ROLES)),
    key: v.picklist(KEY_KINDS),
  }),
);

export const PREVIEW_LISTS = ['questions', 'skipped', 'flagged'] as const;
export type PreviewList = (typeof PREVIEW_LISTS)[number];

/** What was found in a file. Its lists come a page at a time, since a whole one would freeze the window. */
export interface Preview extends Pick<Reading, 'doubts' | 'layout'> {
  title: string;
  counts: Record<PreviewList, number>;
  /** Whether anything was left out for want of a right answer. */
  hasUnmarked: boolean;
}

export interface PreviewPage {
  pages: number;
  items: ((PackQuestion & { number: number }) | Note)[];
}
