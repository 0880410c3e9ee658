// The types that go into the readers and come out of them. All of them are plain data, so they can be sent to and from
// a worker. Outside that worker, this is the only file of the folder that main and the contract may import.

import type { Pack } from '../engine/questions/packs/pack';
import type { ListedQuestion } from '../engine/questions/packs/ticking';
import type { Message } from '../messages/message';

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

/** The encodings that the import preview offers, named as iconv names them. The command line accepts others too. */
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

/**
 * How a sheet gives its right answers. A key is the cell that says which choice is right: by its letter, its position
 * or its text. `position` counts from 1, unless the sheet shows that it counts from 0. With `first` there is no key:
 * the right answer is the first choice, or has a column of its own.
 */
export const KEY_KINDS = ['first', 'letter', 'position', 'position-from-0', 'text'] as const;
export type KeyKind = (typeof KEY_KINDS)[number];

/**
 * What a column of a sheet can hold.
 * - `choice-list`: all of a question's choices in one cell.
 * - `key`: which choice is right. If each choice has its own key column, each of those says yes or no.
 * - `right`: the right answer itself. Every `choice` column then holds a wrong answer.
 */
export const COLUMN_ROLES = [
  'question',
  'choice',
  'choice-list',
  'key',
  'right',
  'unit',
  'tolerance',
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
  /** The header's row number as a spreadsheet shows it, or 0 if there is no header. */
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
  /** The header's row number, or 0 if there is no header. JSON and Anki files have no header row to choose. */
  headerRow?: number;
  columns: { heading: string; example: string; role: ColumnRole }[];
  key?: KeyKind;
}

/** One way to read a sheet's keys, with the answer that it would give to the doubt's example question. */
export interface KeyOffer {
  key: KeyKind;
  answer: string;
  /** The example's choices under this reading, and the indexes of those that it ticks. */
  choices: string[];
  right: number[];
  /** Set only when `key` is `first`. It says that the right answer would be a column apart from the choices. */
  isOwnColumn?: boolean;
}

/**
 * Something about the file that only the person can decide. While the key is in doubt, the key ticks no answer. With
 * any other doubt, the most likely reading is used. If a key doubt has no offers, the person has to set the columns'
 * roles.
 */
export type Doubt =
  | { about: 'key'; reason: Message; example: string; offers: KeyOffer[] }
  | { about: 'columns' | 'separator' | 'sheet' | 'file'; reason: Message };

/** Says why one part of the file was left out, or needs checking. */
export interface Note {
  where: Message;
  /** The text of the question at that place. It may be empty. */
  text: string;
  reason: Message;
}

/** A question that can go into a pack, ticked or not. */
export interface Candidate extends ListedQuestion {
  where: Message;
  /** Why the file's own answer could not be used, if it gave one. */
  whyUnticked?: Message;
  /** Why the person should check the question. For example, it may need a picture. */
  flag?: Message;
}

export const isCandidate = (item: Candidate | Note): item is Candidate => 'choices' in item;

export interface Reading extends Pick<Pack, 'title' | 'order'> {
  format: FileFormat;
  /** The questions, and notes on what was left out, in the order of the file. */
  items: (Candidate | Note)[];
  doubts: Doubt[];
  /** The bytes of each picture that a question names, exactly as the file had them, under the picture's `file`. */
  pictures?: ReadonlyMap<string, Uint8Array>;
  layout?: Layout;
  /** Set only if the encoding was guessed for text that is not Unicode, or if the person named one. */
  encoding?: string;
}

export const WRITTEN_FORMATS = ['xlsx', 'csv'] as const;
export type WrittenFormat = (typeof WRITTEN_FORMATS)[number];
