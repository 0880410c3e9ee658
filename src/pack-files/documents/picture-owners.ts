// Gives each of a document's pictures to its question. A picture is never put on a question in silence unless the document
// shows that it belongs there. These show it, in this order:
//
// 1. It is inside the question: in its text, or anywhere above its last choice or its key.
// 2. Words name its questions ("for questions 3 and 4"), or the questions name it ("Figure 2").
// 3. It stands between two questions, and picture-gaps.ts finds which is meant.
//
// A picture above the title is a logo, and is dropped as the title is. Any other that has no question is listed as left out.

import type { PlacedPicture } from '../markup/pictures';
import type { Figure } from './figures';
import type { DocumentLine } from './line';
import type { OutlineItem } from './outline';
import { afterKeysHeading } from './phrases';
import { settleGaps, wantsPicture, type Gap } from './picture-gaps';
import { pointsAtPicture, sideNamedIn } from './picture-words';
import { pictureFieldsOf, picturesToShare, questionsOf, type Question } from './question-pictures';
import { giveByLeadIn, giveByName, shareWithSharers } from './shared-pictures';

/** A picture that is further than this many lines from a question is not that question's. */
const MOST_LINES_AWAY = 30;

/** A figure, the questions on either side of it, and the lines between it and them. */
interface Position {
  figure: Figure;
  above?: Question;
  below?: Question;
  linesAbove: DocumentLine[];
  linesBelow: DocumentLine[];
}

function positionsOf(figures: Figure[], questions: Question[], lines: DocumentLine[]): Position[] {
  let next = 0;
  return figures.map((figure) => {
    const { index, line } = figure;
    while ((questions[next]?.start ?? Infinity) <= line.number) next++;
    const [above, below] = [questions[next - 1], questions[next]];
    return {
      figure,
      above,
      below,
      linesAbove: lines
        .slice(Math.max(0, index - MOST_LINES_AWAY), index)
        .filter(({ number }) => number > (above?.end ?? 0)),
      linesBelow: lines
        .slice(index, index + MOST_LINES_AWAY)
        .filter(({ number }) => number < (below?.start ?? Infinity)),
    };
  });
}

/** Whether a line ends one part of a document. A heading does, and so does a list of keys. */
const isDivider = ({ kind, text, itemNumber, key }: DocumentLine): boolean =>
  (kind === 'heading' && key === undefined) ||
  itemNumber !== undefined ||
  afterKeysHeading(text) !== undefined;

const isInText = ({ line, leadIn }: Figure): boolean => line.text !== '' && leadIn === undefined;

function isInsideQuestion({ figure, above, linesAbove, linesBelow }: Position): boolean {
  if (!above || figure.line.number < above.end) return above !== undefined;
  if (linesAbove.some((line) => isDivider(line) || (line.key ?? line.explanation) !== undefined))
    return false;
  const next = linesBelow.find((line) => isDivider(line) || line.key !== undefined);
  return next !== undefined && !isDivider(next);
}

function isLogo({ figure, above, linesBelow }: Position): boolean {
  const beside = isInText(figure) ? [figure.line, ...linesBelow] : linesBelow;
  return !above && beside.length > 0 && !beside.some(({ text }) => pointsAtPicture(text));
}

function gapAt(
  { figure, above, below, linesAbove, linesBelow }: Position,
  lines: DocumentLine[],
  usual: boolean,
): Gap {
  const { line, index, pictures } = figure;
  const isInline = isInText(figure) && pictures.every(({ float }) => !float);
  const explains = isInline && (line.key ?? line.explanation) !== undefined;
  const reaches = (between: DocumentLine[]): boolean =>
    !explains && between.length < MOST_LINES_AWAY && !between.some(isDivider);
  const gap = {
    pictures,
    above: reaches(linesAbove) ? above : undefined,
    below: reaches(linesBelow) && !(isInline && line.number === above?.end) ? below : undefined,
    followsKey: linesAbove.some(({ key, explanation }) => key || explanation),
    isInUsualPlace: usual && !!above && !above.item.group && linesAbove.length === 0,
  };
  const next = lines[index];
  const hasBlankBelow = next?.afterBlank === true && !next.isUnderFigure;
  const isSpacedUnevenly = !isInText(figure) && line.afterBlank !== hasBlankBelow;
  return gap.above && gap.below && isSpacedUnevenly
    ? { ...gap, leaning: hasBlankBelow ? 'after' : 'before' }
    : gap;
}

/** Adds a gap to the list. Figures that stand between the same two questions make one gap. */
function addGap(gaps: Gap[], gap: Gap): void {
  const last = gaps.at(-1);
  if (!last || last.above !== gap.above || last.below !== gap.below) gaps.push(gap);
  else {
    last.pictures.push(...gap.pictures);
    last.leaning = undefined;
  }
}

/** Word ties a floating picture to any paragraph near it, which may be in the question before or after its own. */
function doubtFloats(questions: Question[]): void {
  for (const [index, question] of questions.entries()) {
    const floats = question.pictures.flatMap(({ float }) => float ?? []);
    const isWantedNearby = [questions[index - 1], questions[index + 1]].some(wantsPicture);
    const isFar = floats.includes('far');
    if (floats.length > 0 && !question.isNamed)
      question.isInDoubt ||= question.pointsAtPicture ? isFar && isWantedNearby : isFar || isWantedNearby;
  }
}

/** A question about "the diagram above" that has none may mean the previous question's. */
function lendToFollowers(questions: Question[]): void {
  for (const [index, question] of questions.entries()) {
    const previous = questions[index - 1];
    if (!previous || !wantsPicture(question) || !(previous.lends || sideNamedIn(question.text) === 'before'))
      continue;
    question.pictures = picturesToShare(previous.pictures);
    [question.isInDoubt, question.lends] = [true, previous.lends];
  }
}

/** The figures that were lifted out, and those in lines that no question took, in the order of the document. */
function allFigures(lifted: Figure[], lines: DocumentLine[], taken: Set<PlacedPicture>): Figure[] {
  const inText = lines.flatMap((line, index) => {
    const pictures = line.pictures.filter((picture) => !taken.has(picture));
    return pictures.length > 0 ? { line, index: index + 1, pictures } : [];
  });
  return [...lifted, ...inText].sort((a, b) => a.line.number - b.line.number);
}

const startOf = ({ stem, group }: OutlineItem): number => (stem[0] ?? group?.choices[0]?.[0])?.number ?? 0;

/** Returns the items with their pictures, and an item for each picture that is left out. */
export function withPictures(items: OutlineItem[], lines: DocumentLine[], lifted: Figure[]): OutlineItem[] {
  const questions = questionsOf(items);
  const taken = new Set(questions.flatMap(({ pictures, inChoices }) => [...pictures, ...inChoices]));
  const positions = positionsOf(allFigures(lifted, lines, taken), questions, lines);
  const outside = positions.filter((position) => {
    const { figure, above, linesAbove } = position;
    if (!above || figure.leadIn) return true;
    const isLastChoice =
      above.inChoices.length > 0 && figure.line.number >= above.end && linesAbove.length === 0;
    if (isLastChoice && above.inChoices.length < (above.item.group?.choices.length ?? 0))
      above.inChoices.push(...figure.pictures);
    else if (isInsideQuestion(position)) above.pictures.push(...figure.pictures);
    else return true;
    return false;
  });
  const hasUsualPlace = questions.some(({ pictures }) => pictures.length > 0);
  const named = giveByName(
    questions,
    outside.map(({ figure }) => figure),
  );
  const [gaps, logos]: [Gap[], Set<string>] = [[], new Set()];
  for (const position of outside) {
    const { figure, above, below } = position;
    if (giveByLeadIn(questions, figure, below?.index ?? (above ? questions.length : 0))) continue;
    const pictures = figure.pictures.filter(
      (each) => !named.has(each) && !(each.source && logos.has(each.source)),
    );
    if (isLogo(position)) for (const { source } of pictures) logos.add(source);
    else if (pictures.length > 0)
      addGap(gaps, gapAt({ ...position, figure: { ...figure, pictures } }, lines, hasUsualPlace));
  }
  settleGaps(gaps, questions);
  shareWithSharers(questions);
  doubtFloats(questions);
  lendToFollowers(questions);

  for (const question of questions) Object.assign(question.item, pictureFieldsOf(question));
  const given = new Set(questions.flatMap(({ pictures }) => pictures));
  const leftOut = outside.flatMap(({ figure: { line, pictures } }): OutlineItem[] => {
    const lost = pictures.find((picture) => !given.has(picture) && !logos.has(picture.source));
    const stem = [{ ...line, body: lost?.alt || (lost?.caption ?? '') }];
    return lost ? [{ stem, keys: [], explanation: [], isStray: true, pictures: { hasPicture: true } }] : [];
  });
  return leftOut.length > 0 ? [...items, ...leftOut].sort((a, b) => startOf(a) - startOf(b)) : items;
}
