// Lifts the pictures that stand on their own out of a document's lines, with any words that introduce them. The questions
// can then be found as if there were no pictures. picture-owners.ts gives the pictures to them afterwards.

import { isOnlyPicture } from '../markup/document';
import type { PlacedPicture } from '../markup/pictures';
import { mentionsPicture } from '../pictures/mentions-picture';
import { asksSomething, isPlain, lineOf, type DocumentLine } from './line';
import { sharersIn, sideNamedIn, tellsToLook } from './picture-words';

/** One or more pictures at one place in a document. */
export interface Figure {
  /** The figure's first line. It has text only if the pictures are inside a line of text, or it introduces them. */
  line: DocumentLine;
  /** The index, among the lines that were left, of the first line after the figure. */
  index: number;
  /** It is empty if the words that introduce a picture have none beside them. */
  pictures: PlacedPicture[];
  /** Words such as "Use the map for questions 3 and 4". */
  leadIn?: string;
}

/** A picture is a bullet if it opens two lines in a row. An icon is one if it opens any two lines. */
function withoutBullets(lines: DocumentLine[]): DocumentLine[] {
  const openerOf = (line: DocumentLine | undefined): PlacedPicture | undefined => {
    const first = line?.pictures[0];
    return first?.source && !first.float && line?.body && first.at <= line.labelAt ? first : undefined;
  };
  const [seen, bullets] = [new Set<string>(), new Set<string>()];
  for (const [index, line] of lines.entries()) {
    const opener = openerOf(line);
    if (!opener) continue;
    const { source, isIcon } = opener;
    if (isIcon ? seen.has(source) : openerOf(lines[index - 1])?.source === source) bullets.add(source);
    seen.add(source);
  }
  return lines.map((line) =>
    bullets.has(openerOf(line)?.source ?? '') ? { ...line, pictures: line.pictures.slice(1) } : line,
  );
}

/** A picture may be the only item of a list of bullets. Several such items in a row are choices. */
function withoutLoneBullets(lines: DocumentLine[]): DocumentLine[] {
  const isItem = (line: DocumentLine | undefined): boolean => line?.text === '•' && line.pictures.length > 0;
  return lines.map((line, at) =>
    isItem(line) && !isItem(lines[at - 1]) && !isItem(lines[at + 1]) ? lineOf({ ...line, text: '' }) : line,
  );
}

const endsQuestion = ({ letter, marker, key, explanation }: DocumentLine): boolean =>
  letter !== undefined || marker !== '' || (key ?? explanation) !== undefined;

/** Whether a picture between two lines is one of some choices, or is all the text that a question has. */
function standsForText(above: DocumentLine | undefined, below: DocumentLine | undefined): boolean {
  if (above?.letter && (above.body === '' || below?.letter?.index === above.letter.index + 1)) return true;
  return below?.letter?.index === 0 && (!above || endsQuestion(above));
}

/** Words such as "Study the map" introduce a picture only between questions. Inside one, they are part of its text. */
function isLeadIn(lines: DocumentLine[], index: number, isInStem: boolean): boolean {
  const line = lines[index];
  if (!line || !(isPlain(line) || line.kind === 'heading') || line.kind === 'code') return false;
  if (line.itemNumber !== undefined || asksSomething(line)) return false;
  const after = lines.slice(index + 1, index + 5).find((each) => !isOnlyPicture(each));
  if (sharersIn(line.text)) return !after?.letter && after?.key === undefined;
  const hasPicture = lines.slice(Math.max(0, index - 1), index + 2).some(isOnlyPicture);
  if (isInStem || !hasPicture || after?.itemNumber === undefined) return false;
  // Directly under a key, "The graph shows…" explains the answer.
  const above = lines[index - 1];
  const explains = !line.afterBlank && (above?.key ?? above?.explanation) !== undefined;
  return tellsToLook(line.text) || (!explains && line.kind !== 'heading' && mentionsPicture(line.text));
}

/** Makes figures of a run of pictures and lead-ins. A lead-in takes the pictures under it, or else those above it. */
function figuresOf(run: DocumentLine[], index: number): Figure[] {
  const figures: Figure[] = [];
  for (const [at, line] of run.entries()) {
    const [last, { text, pictures }] = [figures.at(-1), line];
    const looksUp = pictures.length === 0 && at === run.length - 1 && sideNamedIn(text) !== 'after';
    if (last && text === '') last.pictures.push(...pictures);
    else if (last && looksUp && !last.leadIn) last.leadIn = text.trim();
    else figures.push({ line, index, pictures: [...pictures], leadIn: text.trim() || undefined });
  }
  return figures;
}

export function takeOutFigures(all: DocumentLine[]): { lines: DocumentLine[]; figures: Figure[] } {
  const written = withoutBullets(withoutLoneBullets(all));
  const [lines, figures]: [DocumentLine[], Figure[]] = [[], []];
  let run: DocumentLine[] = [];
  let isInStem = false;
  for (const [index, line] of written.entries()) {
    const isLifted = isOnlyPicture(line)
      ? !standsForText(lines.at(-1), written[index + 1])
      : isLeadIn(written, index, isInStem);
    if (isLifted) {
      run.push(line);
      continue;
    }
    figures.push(...figuresOf(run, lines.length));
    // A blank line above a picture still separates the lines around it.
    lines.push(
      run[0]?.afterBlank && !line.afterBlank ? { ...line, afterBlank: true, isUnderFigure: true } : line,
    );
    run = [];
    isInStem = line.itemNumber !== undefined || (isInStem && !endsQuestion(line) && line.kind !== 'heading');
  }
  return { lines, figures: [...figures, ...figuresOf(run, lines.length)] };
}
