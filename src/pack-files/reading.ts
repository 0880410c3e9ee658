import type { Pack } from '../engine/questions/packs/pack';
import type { ListedQuestion } from '../engine/questions/packs/ticking';
import type { Message } from '../messages/message';

// What goes into a reader and what comes out. All of it is plain data, so it can cross to and from a worker.

export type FileFormat =
  | 'csv'
  | 'tsv'
  | 'xlsx'
  | 'ods'
  | 'pairs'
  | 'aiken'
  | 'numbered-text'
  | 'markdown'
  | 'docx'
  | 'html'
  | 'anki'
  | 'qti'
  | 'json'
  | 'gift'
  | 'moodle-xml'
  | 'open-trivia-db';

/** A file's bytes, or what was pasted. Word and Google Docs put HTML on the clipboard beside the text. */
export type Contents = Uint8Array | { text: string; html?: string };

/** Those that the preview offers, by the names that iconv knows. The command line takes any other too. */
export const ENCODINGS = [
  'cp1252',
  'mac-roman',
  'cp1250',
  'cp1257',
  'cp1251',
  'cp1253',
  'cp1254',
  'cp1255',
  'cp1256',
  'cp1258',
  'cp874',
  'big5hkscs',
  'gb18030',
  'cp932',
  'cp949',
  'utf-8',
] as const;

/** How a sheet marks its right answers. `position` counts from 1, unless the keys themselves show otherwise. */
export const KEY_KINDS = ['first', 'letter', 'position', 'position-from-0', 'text'] as const;
export type KeyKind = (typeof KEY_KINDS)[number];

/**
 * A `key` points at one of the choices; where there is a key column for each choice, each says yes or no to its own.
 * Beside a `right` column, every choice is a wrong one.
 */
export const COLUMN_ROLES = [
  'question',
  'choice',
  'choice-list',
  'key',
  'right',
  'explanation',
  'difficulty',
  'type',
  'picture',
  'unused',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** What the person has said about their file. Whatever is missing is worked out from the content. */
export interface Guidance {
  /** An index into `Layout.sheets`. */
  sheet?: number;
  separator?: string;
  /** As a spreadsheet numbers it, or 0 for none. */
  headerRow?: number;
  columns?: ColumnRole[];
  key?: KeyKind;
  encoding?: string;
}

/** How a sheet was read, for the person to check and to correct with `Guidance`. */
export interface Layout {
  sheets: string[];
  sheet: number;
  separator?: string;
  /** None for JSON, whose headings are the names of its fields. */
  headerRow?: number;
  columns: { heading: string; example: string; role: ColumnRole }[];
  key?: KeyKind;
}

/** One way to read the right answers, with the answer that it would give to the doubt's example. */
export interface KeyOffer {
  key: KeyKind;
  answer: string;
  /** Only with `first`: whether the right answer would be a column apart from the choices. */
  isOwnColumn?: boolean;
}

/**
 * Something that only the person can settle. While the key is in doubt no answer is ticked; with any other doubt the
 * reading is the likeliest one. A doubt with no offers is settled by setting the columns.
 */
export type Doubt =
  | { about: 'key'; reason: Message; example: string; offers: KeyOffer[] }
  | { about: 'columns' | 'separator' | 'sheet' | 'file'; reason: Message };

/** A remark on one part of the file. */
export interface Note {
  where: Message;
  /** The question there, if it has any text. */
  text: string;
  reason: Message;
}

/** A question that can go into a pack, ticked or not. */
export interface Candidate extends ListedQuestion {
  where: Message;
  /** Why the file's own answer could not be used, if it gave one. */
  whyUnticked?: Message;
  /** Why it is worth a look, such as a picture that it needs. */
  flag?: Message;
}

export const isCandidate = (item: Candidate | Note): item is Candidate => 'choices' in item;

export interface Reading extends Pick<Pack, 'title' | 'order'> {
  format: FileFormat;
  /** The questions, and notes on what was left out, in the order of the file. */
  items: (Candidate | Note)[];
  doubts: Doubt[];
  layout?: Layout;
  /** Only for text that is not Unicode, where it is a guess, or if the person named one. */
  encoding?: string;
}

export const WRITTEN_FORMATS = ['xlsx', 'csv'] as const;
export type WrittenFormat = (typeof WRITTEN_FORMATS)[number];
