import { strToU8, zipSync } from 'fflate';
import { unwrap, type Result } from '../engine/result';
import type { Message } from '../messages/message';
import { english } from '../messages/words';
import { finishedPartOf, type Finished } from './finished';
import { readPack } from './read-pack';
import { isCandidate, type Contents, type Guidance, type Reading } from './reading';

type Source = Contents | string;

export const readSource = (source: Source, guidance?: Guidance): Promise<Result<Reading, Message>> =>
  readPack(typeof source === 'string' ? { text: source } : source, 'Quiz', guidance);

export async function read(source: Source, guidance?: Guidance): Promise<Reading & Finished> {
  const reading = unwrap(await readSource(source, guidance));
  return { ...reading, ...finishedPartOf(reading) };
}

/** Summarises a reading as lines: each question as `text | right | wrong…`, then each one left out, then each doubt. */
export async function outline(source: Source, guidance?: Guidance): Promise<string[]> {
  const { pack, skipped, doubts } = await read(source, guidance);
  return [
    ...pack.questions.map(({ text, right, wrong }) => [text, right, ...wrong].join(' | ')),
    ...skipped.map(({ where, reason }) => `${english.say(where)}: ${reason.id.replace('packSkip.', '')}`),
    ...doubts.map(({ reason }) => `? ${reason.id.replace('packDoubt.', '')}`),
  ];
}

/** Lists each answer, as `9.8 ±0.1 [m/s]` or `A → B → C`, then why each other question was left out, then each doubt. */
export async function answersIn(source: Source): Promise<string[]> {
  const { pack, skipped, doubts } = await read(source);
  return [
    ...pack.questions.map(
      ({ right, tolerance, unit, items }) =>
        items?.join(' → ') ??
        [right, tolerance && `±${tolerance}`, unit && `[${unit}]`].filter(Boolean).join(' '),
    ),
    ...[...skipped, ...doubts].map(({ reason }) => reason.id.replace('packSkip.', '')),
  ];
}

/** For each question: which of the `known` pictures it has, its description, whether one is needed, and its flag. */
export async function picturesIn(source: Source, known: Uint8Array[]): Promise<string[]> {
  const { items, pictures } = await read(source);
  return items.map((item) => {
    if (!isCandidate(item)) return item.reason.id;
    const bytes = item.picture && pictures?.get(item.picture.file);
    const index = bytes && String(known.findIndex((each) => Buffer.compare(each, bytes) === 0));
    return [index, item.picture?.alt, item.needsPicture && 'needed', item.flag?.id].filter(Boolean).join(' ');
  });
}

export async function refusalOf(source: Source): Promise<string | undefined> {
  const result = await readSource(source);
  return result.ok ? undefined : english.say(result.reason);
}

export const lines = (...each: string[]): string => each.join('\n');

/** Builds an ods file from the XML of its rows. */
export function odsOf(rows: string): Uint8Array {
  const content = `<?xml version="1.0"?><office:document-content><office:body><office:spreadsheet>
    <table:table table:name="One">${rows}</table:table></office:spreadsheet></office:body></office:document-content>`;
  return zipSync({
    mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet'),
    'content.xml': strToU8(content),
  });
}

export const odsRow = (cells: string[]): string =>
  `<table:table-row>${cells.map((cell) => `<table:table-cell><text:p>${cell}</text:p></table:table-cell>`).join('')}</table:table-row>`;

/** Builds an xlsx file from the XML of its rows, for cells that no library will write. */
export function xlsxOf(rows: string): Uint8Array {
  const link = '<Relationship Id="one" Target="worksheets/one.xml"/>';
  return zipSync({
    'xl/workbook.xml': strToU8('<workbook><sheets><sheet name="One" r:id="one"/></sheets></workbook>'),
    'xl/_rels/workbook.xml.rels': strToU8(`<Relationships>${link}</Relationships>`),
    'xl/worksheets/one.xml': strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  });
}

/** Builds a Word file from the XML of its body. `parts` are any further files to put in the zip. */
export function docxOf(body: string, parts: Record<string, Uint8Array> = {}): Uint8Array {
  return zipSync({
    ...parts,
    'word/document.xml': strToU8(`<w:document><w:body>${body}</w:body></w:document>`),
  });
}
