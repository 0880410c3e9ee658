// Addition, subtraction and multiplication in columns.

import {
  additionSteps,
  digitsOf,
  productSteps,
  subtractionSteps,
  type CarryingStep,
} from '../../../engine/questions/workings/column-steps';
import { circle, line } from '../../shapes';
import type { Customs } from './customs';
import { SMALL_ROW, SquaredPaper } from './squared-paper';

/** Paper that is wide enough for these numbers, and for a sign before them. */
const paperFor = (start: number, ...numbers: number[]): SquaredPaper =>
  new SquaredPaper(start, String(Math.max(...numbers)).length + 1);

const signPlaceOf = (...numbers: number[]): number => String(Math.max(...numbers)).length;

/** The place and the size of each carry. */
const carriesOf = (steps: CarryingStep[]): [place: number, carry: number][] =>
  steps.flatMap(({ carriedIn }, place) => (carriedIn > 0 ? [[place, carriedIn]] : []));

/** Writes each carry low down, to the right of the digit that it is added to. */
function noteBeside(paper: SquaredPaper, steps: CarryingStep[], y: number, shift = 0): void {
  for (const [place, carry] of carriesOf(steps)) paper.note(carry, [place + shift - 0.5, y + 11]);
}

/** Writes some rows, a rule and the answer, with the carries of `steps`. `writeRows` returns the last row's height. */
function withCarries(
  paper: SquaredPaper,
  { carries }: Customs,
  steps: CarryingStep[],
  answer: number,
  writeRows: () => number,
): void {
  function noteInOwnRow(): void {
    const all = carriesOf(steps);
    const y = all.length > 0 ? paper.addRow(SMALL_ROW) : 0;
    for (const [place, carry] of all) paper.note(carry, [place, y]);
  }
  if (carries === 'over') noteInOwnRow();
  const last = writeRows();
  if (carries === 'beside') noteBeside(paper, steps, last);
  paper.rule();
  paper.write(answer, paper.addRow(), 0, 'first');
  if (carries !== 'under') return;
  paper.rule();
  noteInOwnRow();
}

/** Writes the question's two numbers, and returns the height of the second. */
function writeOperands(
  paper: SquaredPaper,
  top: number,
  sign: string,
  bottom: number,
  answer: number,
): number {
  paper.write(top, paper.addRow());
  const y = paper.addRow();
  paper.write(bottom, y);
  paper.write(sign, y, signPlaceOf(top, bottom, answer));
  return y;
}

export function writeAddition(left: number, right: number, customs: Customs, start: number): SquaredPaper {
  const total = left + right;
  const paper = paperFor(start, total);
  withCarries(paper, customs, additionSteps([left, right]), total, () =>
    writeOperands(paper, left, '+', right, total),
  );
  return paper;
}

export function writeSubtraction(left: number, right: number, customs: Customs, start: number): SquaredPaper {
  const [paper, steps] = [paperFor(start, left), subtractionSteps(left, right)];
  const above = steps.some(({ gave }) => gave) ? paper.addRow(SMALL_ROW) : 0;
  const y = paper.height + 21;
  writeOperands(paper, left, '−', right, left);
  for (const [place, { gave, got, top }] of steps.entries()) {
    const x = paper.xOf(place);
    if (customs.exchanges === 'dot') {
      if (gave) paper.shapes.push(circle([x, above + 6], 4, { fill: 'mark' }));
    } else if (gave || (got && customs.exchanges === 'rewritten')) {
      paper.shapes.push(line([x - 11, y + 14], [x + 11, y - 14], { stroke: 'mark', thickness: 2.5 }));
      paper.note(top, [place, above]);
    } else if (got) paper.note(1, [place + 0.45, y - 11]);
  }
  paper.rule();
  paper.write(left - right, paper.addRow(), 0, 'first');
  if (customs.carries === 'under') paper.rule();
  return paper;
}

export function writeMultiplication(top: number, by: number, customs: Customs, start: number): SquaredPaper {
  const product = top * by;
  const paper = paperFor(start, product);
  const operands = (): number => writeOperands(paper, top, '×', by, product);
  if (by < 10) {
    withCarries(paper, customs, productSteps(top, by), product, operands);
    return paper;
  }
  operands();
  paper.rule();
  const rows = digitsOf(by).flatMap((digit, place) => (digit > 0 ? { digit, place } : []));
  const steps = additionSteps(rows.map(({ digit, place }) => top * digit * 10 ** place));
  // The carries of each row stand beside its digits, so those of the addition cannot.
  const adding = customs.carries === 'beside' ? { ...customs, carries: 'over' as const } : customs;
  withCarries(paper, adding, steps, product, () => {
    let y = 0;
    for (const { digit, place } of rows) {
      y = paper.addRow();
      paper.write(top * digit, y, place);
      if (customs.writesZeros) paper.write('0'.repeat(place), y, 0, 'faint');
      noteBeside(paper, productSteps(top, digit), y, place);
    }
    if (customs.writesSigns && rows.length > 1) paper.write('+', y, signPlaceOf(product));
    return y;
  });
  return paper;
}
