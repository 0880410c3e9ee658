// Finds the questions in a document, whatever file it came from.
//
// The paragraphs become lines, each with what its shape and its neighbours suggest (line.ts, tables.ts, context.ts).
// Lists of keys are taken out (key-lists.ts), and the rest is sorted into questions (outline.ts). Last, each question's
// keys and marks are weighed (evidence.ts). A question that they do not settle comes with no tick.

import { andThen, ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import { readingOf, type Draft, type Finding } from '../draft';
import { isTable, paragraphsOf, type Block, type Table } from '../markup/document';
import type { Doubt, FileFormat, Guidance, Reading } from '../reading';
import { readSheet } from '../sheets/read-sheet';
import { readSheets } from '../sheets/read-sheets';
import { readInContext } from './context';
import { draftsOfItems } from './drafts-of-items';
import { splitAtKeyLists } from './key-lists';
import { matchEntries } from './key-matching';
import { lineOf } from './line';
import { outlineOf, type OutlineItem } from './outline';
import { splitSharedLines } from './shared-lines';
import { holdsQuestions, linesOfTable, rowsOfTables } from './tables';

type DocumentFormat = Extract<FileFormat, 'numbered-text' | 'markdown' | 'docx' | 'html'>;

export const isQuestion = ({ group, keys }: OutlineItem): boolean => group !== undefined || keys.length > 0;
const hasNumber = ({ itemNumber }: OutlineItem): boolean => itemNumber !== undefined;
const isDraft = (found: Finding): found is Draft => 'choices' in found;
const isUnread = (found: Finding | undefined): boolean =>
  !found || !isDraft(found) || found.choices.length === 0;

/** The questions of a document, with the keys from its lists. A list is for the questions since the one before it. */
export function itemsOf(blocks: Block[]): OutlineItem[] {
  const paragraphs = blocks.flatMap((block) => (isTable(block) ? linesOfTable(block) : block));
  let questions: OutlineItem[] = [];
  return splitAtKeyLists(readInContext(splitSharedLines(paragraphs.map(lineOf)))).flatMap(
    ({ lines, entries }) => {
      const items = outlineOf(lines);
      // A second list with only a title before it, such as the explanations, is for the same questions.
      if (items.some(({ isStray }) => !isStray)) questions = items.filter(({ isStray }) => !isStray);
      for (const [question, { key, explanation }] of entries.length > 0
        ? matchEntries(questions, entries)
        : []) {
        if (key) question.keys.push(key);
        if (explanation.length > 0) question.explanation.push(explanation.join(' '));
      }
      return items;
    },
  );
}

/** A worksheet may be followed by the teacher's copy, with its answers marked. Then only that copy is wanted. */
function withoutUnmarkedCopies(found: Finding[]): Finding[] {
  const identityOf = ({ text, choices }: Draft): string => [text, ...choices].join('\n');
  const isUnmarked = ({ right, hasPicture, whyUnticked }: Draft): boolean =>
    right.length === 0 && !hasPicture && !whyUnticked;
  if (!found.filter(isDraft).some(isUnmarked)) return found;
  const marked = new Set(
    found.filter(isDraft).flatMap((draft) => (draft.right.length > 0 ? identityOf(draft) : [])),
  );
  return found.filter((each) => !(isDraft(each) && isUnmarked(each) && marked.has(identityOf(each))));
}

/** Puts the questions from tables among those from the prose, in the order of the document. */
function withTables(items: OutlineItem[], inProse: Finding[], tables: Table[]): Finding[] {
  if (tables.length === 0) return inProse;
  const parts = [
    ...inProse.map((found, index) => ({ at: items[index]?.stem[0]?.number ?? 0, found: [found] })),
    ...tables.map((table) => ({
      at: paragraphsOf([table])[0]?.number ?? 0,
      found: readSheet({ name: '', rows: rowsOfTables([table]) }, {}).found,
    })),
  ];
  return parts.sort((a, b) => a.at - b.at).flatMap(({ found }) => found);
}

/** The tables of a document that has no other questions. They are read as one sheet, whose columns the person can set. */
function tablesAsSheet(blocks: Block[], questionTables: Table[], items: OutlineItem[]): Table[] | undefined {
  const tables = questionTables.length > 0 || items.some(hasNumber) ? questionTables : blocks.filter(isTable);
  const widths = new Set(tables.map(({ rows }) => rows[0]?.length));
  return widths.size === 1 && !items.some(isQuestion) ? tables : undefined;
}

export function readDocument(
  blocks: Block[],
  format: DocumentFormat,
  title: string,
  guidance: Guidance,
): Result<Reading, Message> {
  const questionTables = new Set<Block>(blocks.filter(isTable).filter(holdsQuestions));
  const tables = [...questionTables].filter(isTable);
  const items = itemsOf(blocks.filter((block) => !questionTables.has(block)));
  const sheet = tablesAsSheet(blocks, tables, items);
  if (sheet) return readSheets([{ name: '', rows: rowsOfTables(sheet) }], format, title, guidance);

  const isText = format === 'numbered-text' || format === 'markdown';
  const inProse = draftsOfItems(items, isText, guidance.key === 'first');
  const found = withTables(items, inProse, tables);
  const unreadLines = items.reduce(
    (sum, { stem }, index) => sum + (isUnread(inProse[index]) ? stem.length : 0),
    0,
  );
  const isMostlyUnread = 2 * unreadLines > paragraphsOf(blocks).length;
  // What is left of a file that was not understood must not pass for questions with typed answers.
  const hasNoChoices = tables.length === 0 && !items.some(({ group }) => group);
  if (hasNoChoices && (isMostlyUnread || found.every(isUnread))) {
    return refuse(message(found.length > 1 ? 'packFile.notUnderstood' : 'packFile.noQuestions'));
  }

  const doubts: Doubt[] = isMostlyUnread ? [{ about: 'file', reason: message('packDoubt.mostUnread') }] : [];
  const isNumbered = items.some(hasNumber);
  const isAiken = format === 'numbered-text' && !isNumbered && items.some(({ keys }) => keys.length > 0);
  return andThen(readingOf(withoutUnmarkedCopies(found), isAiken ? 'aiken' : format, title), (reading) =>
    ok({ ...reading, order: isNumbered ? 'keep' : reading.order, doubts }),
  );
}
