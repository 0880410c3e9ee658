// Converts a JSON bank of questions, of any shape, to a sheet with a row for each question and a column for each field.
// The sheet reader then works out what each field holds, and asks the person if it cannot tell.

import { letterAt } from '../../engine/questions/packs/pack';
import { message } from '../../messages/message';
import { hasQuestionMark } from '../question-marks';
import { parseHeading, type Meaning } from '../sheets/headings';
import { MOST_COLUMNS, MOST_ROWS, shareOf, type Row, type Sheet } from '../sheets/sheet';
import { kindNamed } from '../sheets/stated-kinds';

type Primitive = string | number | boolean;
type Json = Primitive | null | Json[] | Fields;
interface Fields {
  [name: string]: Json;
}

/** A question's cells by their headings, and the ids that its choices have, if any. */
interface FlatRecord {
  cells: Map<string, string>;
  ids: string[];
}

type RecordRow = Pick<FlatRecord, 'cells'> & Pick<Row, 'things' | 'decimalSigns'>;

const THINGS_NAME = /^(items|things|steps|events|sequence|elementos)$/i;
const DEEPEST = 8;
const MOST_LISTED = 12;
const ID_NAME = /^(_?id|key|label|letter|code|index|value|option)$/i;
const ID_VALUE = /^(\w|\w*\d|[\w-]{20,})$/;

const isFields = (value: Json | undefined): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isPrimitive = (value: Json): value is Primitive => typeof value !== 'object';
const itemsIn = (value: Json): Json[] => (isPrimitive(value) ? [] : Object.values(value ?? []));
const isList = (value: Json): boolean => itemsIn(value).length > 1;

const isListOfTexts = (value: Json): boolean => Array.isArray(value) && value.every(isPrimitive);

const asksSomething = (fields: Fields): boolean =>
  Object.values(fields).some((value) => typeof value === 'string' && hasQuestionMark(value));

class Flattener {
  /** A cache of what each field's name means, since the same few names come in every record. */
  private readonly meanings = new Map<string, Meaning>();

  /** Finds the questions, which may be nested inside rounds or categories. */
  recordsIn(value: Json, depth = 0): Fields[] {
    if (isFields(value) && this.isQuestion(value)) return [value];
    return depth > DEEPEST ? [] : itemsIn(value).flatMap((inner) => this.recordsIn(inner, depth + 1));
  }

  rowOf(record: Fields): RecordRow {
    const flat: FlatRecord = { cells: new Map(), ids: [] };
    const fields = Object.entries(record);
    const isOrder = fields.some(
      ([name, value]) =>
        typeof value === 'string' && this.means(name, 'type') && kindNamed(value) === 'order',
    );
    const things = fields.find(([name, value]) => isOrder && THINGS_NAME.test(name) && isListOfTexts(value));
    for (const [name, value] of fields) if (name !== things?.[0]) this.add(flat, name, value);
    // A key that names a choice's own id becomes that choice's letter.
    for (const name of Object.keys(record).filter((each) => this.means(each, 'right', 'answer'))) {
      const place = flat.ids.indexOf(flat.cells.get(name) ?? '');
      if (place >= 0) flat.cells.set(name, letterAt(place));
    }
    const decimals = Object.values(record).filter((value) => typeof value === 'number' && value % 1 !== 0);
    return {
      cells: flat.cells,
      ...(things && { things: itemsIn(things[1]).slice(0, MOST_LISTED).filter(isPrimitive).map(String) }),
      ...(decimals.length > 0 && {
        decimalSigns: new Map(decimals.filter(isPrimitive).map((value) => [String(value), '.'])),
      }),
    };
  }

  private means(name: string, ...wanted: Meaning[]): boolean {
    const meaning = this.meanings.get(name) ?? parseHeading(name).meaning;
    this.meanings.set(name, meaning);
    return wanted.includes(meaning);
  }

  /**
   * Whether an object is one question. It is if it asks something, or has both a text and a list. An object that holds
   * a list of questions is a round or a quiz.
   */
  private isQuestion(fields: Fields): boolean {
    const entries = Object.entries(fields);
    const mayBeQuestion = (item: Json, listName: string): boolean =>
      isFields(item) &&
      (itemsIn(item).some(isList) ||
        (!this.means(listName, 'choices') && Object.keys(item).some((name) => /^q/i.test(name))));
    if (
      entries.length < 2 ||
      entries.some(([name, value]) => itemsIn(value).some((item) => mayBeQuestion(item, name)))
    )
      return false;
    const texts = Object.values(fields).filter((value) => typeof value === 'string');
    const asks = entries.some(([name]) => this.means(name, 'question')) || asksSomething(fields);
    return asks || (texts.length > 0 && Object.values(fields).some(isList));
  }

  /** A list becomes a column for each item, lettered from A. An object gives a column for each of its fields. */
  private add(flat: FlatRecord, name: string, value: Json, isInner = false): void {
    if (isPrimitive(value)) flat.cells.set(name, String(value));
    else if (Array.isArray(value)) {
      const isOneCell = value.every(isPrimitive) && this.means(name, 'right', 'answer', 'other');
      if (isOneCell) flat.cells.set(name, value.join(', '));
      else value.slice(0, MOST_LISTED).forEach((item, place) => this.addItem(flat, name, place, item));
    } else if (value && !isInner) {
      for (const [key, inner] of Object.entries(value).slice(0, MOST_LISTED)) {
        // A name such as "a" or "text" says little alone, so the name of the enclosing object is put before it.
        const heading = key === 'text' || this.means(key, 'unknown') ? `${name} ${key}` : key;
        if (!(Array.isArray(inner) && ID_NAME.test(key))) this.add(flat, heading, inner, true);
      }
    }
  }

  /** Adds one choice. It may be a plain text, or an object with fields for its text, its id and whether it is right. */
  private addItem({ cells, ids }: FlatRecord, name: string, place: number, item: Json): void {
    const heading = `${name} ${letterAt(place)}`;
    if (isPrimitive(item)) cells.set(heading, String(item));
    if (!isFields(item)) return;
    const fields = Object.entries(item).filter((field): field is [string, Primitive] =>
      isPrimitive(field[1]),
    );
    const flag = fields.find(
      ([key, value]) => this.means(key, 'right') || (typeof value === 'boolean' && this.means(key, 'answer')),
    );
    const words = fields.filter(
      (field) =>
        field !== flag && typeof field[1] !== 'boolean' && !this.means(field[0], 'explanation', 'picture'),
    );
    const text =
      words.find(([key]) => !ID_NAME.test(key)) ??
      words.findLast(([, value]) => !ID_VALUE.test(String(value))) ??
      words.at(-1);
    const id = words.find((field) => field !== text && ID_NAME.test(field[0]));
    cells.set(heading, String(text?.[1] ?? ''));
    if (flag) cells.set(flagHeading(place), String(flag[1]));
    if (id) ids[place] = String(id[1]);
  }
}

const flagHeading = (place: number): string => `correct ${letterAt(place)}`;

/**
 * Drops records that are not questions, such as tips. A record is kept if at least half of its fields also occur in
 * records that have a question mark.
 */
function onlyQuestionRecords(records: Fields[]): Fields[] {
  const names = new Set(records.filter(asksSomething).flatMap(Object.keys));
  return records.filter(
    (record) => names.size === 0 || shareOf(Object.keys(record), (name) => names.has(name)) >= 0.5,
  );
}

/** Returns undefined if the JSON holds no questions. */
export function sheetOfJson(json: unknown): Sheet | undefined {
  const flattener = new Flattener();
  const records = onlyQuestionRecords(flattener.recordsIn(json as Json).slice(0, MOST_ROWS)).map((record) =>
    flattener.rowOf(record),
  );
  if (records.length === 0) return undefined;
  const names = new Set<string>();
  for (const { cells } of records)
    for (const name of cells.keys()) if (names.size < MOST_COLUMNS) names.add(name);
  // Often only the right choice has a "correct" field, so those columns appear in any order, and some never appear. If
  // there are any, a full set is added in order.
  const flags = Array.from({ length: MOST_LISTED }, (_, place) => flagHeading(place));
  const headings = [
    ...[...names].filter((name) => !flags.includes(name)),
    ...flags.slice(0, flags.some((name) => names.has(name)) ? undefined : 0),
  ];
  const rows = records.map(({ cells, ...rest }, index) => ({
    ...rest,
    number: index + 2,
    where: message('packPlace.question', { number: index + 1 }),
    cells: headings.map((name) => cells.get(name) ?? ''),
  }));
  return { name: '', isOfRecords: true, rows: [{ number: 1, cells: headings }, ...rows] };
}
