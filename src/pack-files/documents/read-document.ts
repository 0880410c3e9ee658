// This folder finds the questions in a document, whichever kind of file it came from. People write quizzes in many
// layouts and languages, so the reader relies on the shape of the lines more than on their words.
//
// 1. Each paragraph becomes a line, with its bullet, label or key picked out (line.ts). Tables become lines too
//    (tables.ts), and a line that holds several choices is split (shared-lines.ts). Pictures that stand on
//    their own are lifted out (figures.ts), with their captions.
// 2. Some lines are reinterpreted in the light of their neighbours (context.ts).
// 3. Lists of keys, such as "Answers: 1. B  2. A", are taken out (key-lists.ts).
// 4. The remaining lines are sorted into questions (outline.ts), and the listed keys are matched to them.
// 5. Each picture is given to its question (picture-owners.ts).
// 6. Each question's keys and marks are collected (evidence.ts) and weighed (drafts-of-items.ts). If they do not agree
//    on one answer, the question is left unticked.
//
// A "stem" is a question's own text, without its choices. A "key" is the text that gives its right answer.

import { createHash } from 'node:crypto';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import { isDraft, readingOf, type DraftQuestion, type DraftOrNote } from '../draft';
import { isTable, paragraphsOf, type Block, type DocumentTable } from '../markup/document';
import type { Doubt, FileFormat, Guidance, Reading } from '../reading';
import { readSheet } from '../sheets/read-sheet';
import { readSheets } from '../sheets/read-sheets';
import { withCaptions } from './captions';
import { readInContext } from './context';
import { draftsOfItems } from './drafts-of-items';
import { takeOutFigures } from './figures';
import { splitAtKeyLists } from './key-lists';
import { matchEntries } from './key-matching';
import { lineOf, type DocumentLine } from './line';
import { outlineOf, type OutlineItem } from './outline';
import { withPictures } from './picture-owners';
import { splitSharedLines } from './shared-lines';
import { holdsQuestions, linesOfTable, rowsOfTables } from './tables';

type DocumentFormat = Extract<FileFormat, 'numbered-text' | 'markdown' | 'docx' | 'html'>;

export const isQuestion = ({ group, keys }: OutlineItem): boolean => group !== undefined || keys.length > 0;
const hasNumber = ({ itemNumber }: OutlineItem): boolean => itemNumber !== undefined;
const isUnread = (found: DraftOrNote | undefined): boolean =>
  !found || !isDraft(found) || found.choices.length === 0;

/**
 * Finds a document's questions and stray prose. Each list of keys is applied to the questions since the previous list.
 */
function itemsOfLines(all: DocumentLine[]): OutlineItem[] {
  let questions: OutlineItem[] = [];
  return splitAtKeyLists(readInContext(all)).flatMap(({ lines, entries }) => {
    const items = outlineOf(lines);
    // If no question has come since the previous list, this list is for the same questions. It may hold their
    // explanations.
    if (items.some(({ isStray }) => !isStray)) questions = items.filter(({ isStray }) => !isStray);
    for (const [question, { key, explanation }] of entries.length > 0
      ? matchEntries(questions, entries)
      : []) {
      if (key) question.keys.push(key);
      if (explanation.length > 0) question.explanation.push(explanation.join(' '));
    }
    return items;
  });
}

export function itemsOf(blocks: Block[]): OutlineItem[] {
  const paragraphs = blocks.flatMap((block, index) => {
    const above = blocks[index - 1];
    return isTable(block) ? linesOfTable(block, above && !isTable(above) ? above : undefined) : block;
  });
  if (!paragraphs.some(({ pictures }) => pictures.length > 0))
    return itemsOfLines(splitSharedLines(paragraphs.map(lineOf)));
  const { lines, figures } = takeOutFigures(splitSharedLines(withCaptions(paragraphs).map(lineOf)));
  return withPictures(itemsOfLines(lines), lines, figures);
}

/** A worksheet may be followed by the teacher's copy, with the answers marked. This drops the unmarked duplicates. */
function withoutUnmarkedCopies(found: DraftOrNote[]): DraftOrNote[] {
  const hashes = new Map<Uint8Array, string>();
  function identityOf({ text, choices, picture }: DraftQuestion): string {
    if (picture && !hashes.has(picture.bytes))
      hashes.set(picture.bytes, createHash('sha256').update(picture.bytes).digest('hex'));
    return [text, ...choices, picture && hashes.get(picture.bytes)].join('\n');
  }
  const isUnmarked = ({ right, hasPicture, hasPictureInChoices, whyUnticked }: DraftQuestion): boolean =>
    right.length === 0 && !hasPicture && !hasPictureInChoices && !whyUnticked;
  if (!found.filter(isDraft).some(isUnmarked)) return found;
  const marked = new Set(
    found.filter(isDraft).flatMap((draft) => (draft.right.length > 0 ? identityOf(draft) : [])),
  );
  return found.filter((each) => !(isDraft(each) && isUnmarked(each) && marked.has(identityOf(each))));
}

/** Puts the questions from tables among those from the prose, in the order of the document. */
function withTables(items: OutlineItem[], inProse: DraftOrNote[], tables: DocumentTable[]): DraftOrNote[] {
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

/**
 * Returns the tables to read as one sheet, if they have the same width and the document has no other questions. The
 * person can then set the columns' roles.
 */
function tablesAsSheet(
  blocks: Block[],
  questionTables: DocumentTable[],
  items: OutlineItem[],
): DocumentTable[] | undefined {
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
  // A file that was not understood is refused. Otherwise a few scraps of it could pass for questions with typed
  // answers.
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
