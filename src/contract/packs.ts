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
  title: v.optional(PackSchema.entries.title),
  order: v.optional(PackSchema.entries.order),
  put: v.optional(v.pipe(v.array(EntrySchema), v.maxLength(MOST_QUESTIONS))),
  /** The same entries as the editor had them before. Only what differs from these is stored. */
  was: v.optional(v.array(EntrySchema)),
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
}

/** What was found in a file. Its lists come a page at a time, since a whole one would freeze the window. */
export interface Preview extends Pick<Reading, 'title' | 'order' | 'doubts' | 'layout' | 'encoding'> {
  counts: Record<PreviewList, number>;
  /** The indexes of the questions that have no tick. */
  unticked: number[];
  /** A pack that the same file seems to have made. `effect` is there once the person has chosen to update it. */
  earlier?: { title: string; effect?: UpdateEffect };
}

/** `index` is its place among the questions that were found. */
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
  explanation: v.optional(v.string()),
});
export type Correction = v.InferOutput<typeof CorrectionSchema>;
