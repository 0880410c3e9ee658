import { divisionSteps, type DivisionStep } from '../../../engine/questions/workings/column-steps';
import { isShortDivision } from '../../../engine/questions/workings/written-methods';
import { arrowHead, line, path, type Paint } from '../../shapes';
import type { Customs } from './customs';
import { CELL, ROW, SquaredPaper } from './squared-paper';

const FRAME: Paint = { stroke: 'ink', thickness: 2.5 };
/** The gap, in squares, that the frame takes between the dividend and the divisor. */
const GAP = 0.5;

const lengthOf = (number: number): number => String(number).length;

/** Writes each subtraction under the dividend, whose row is at `top`. A 0 in the quotient has none. */
function writeSubtractions(paper: SquaredPaper, steps: DivisionStep[], top: number, customs: Customs): void {
  let lastPlace = 0;
  for (const [index, { place, part, left }] of steps.filter(({ times }) => times > 0).entries()) {
    if (index > 0) {
      const [x, y] = [paper.xOf(place), paper.addRow()];
      paper.write(part, y, place);
      if (customs.hasShortDivision) {
        const tip = [x, y - ROW / 2] as const;
        paper.shapes.push(
          line([x, top + ROW / 2], tip, { stroke: 'faint' }),
          arrowHead([x, top], tip, 'faint', 10),
        );
      }
    }
    const y = paper.addRow();
    paper.write(part - left, y, place);
    if (customs.writesSigns) paper.write('−', y, place + lengthOf(part));
    paper.rule(place + lengthOf(part) - 1, place);
    lastPlace = place;
  }
  const remainder = steps.at(-1)?.left ?? 0;
  paper.write(remainder, paper.addRow(), remainder > 0 ? 0 : lastPlace);
}

/** The divisor stands in a box after the dividend, and the quotient is under it. */
function writeInBox(dividend: number, divisor: number, customs: Customs, start: number): SquaredPaper {
  const paper = new SquaredPaper(start, lengthOf(dividend) + 1);
  const [y, quotient] = [paper.addRow(), Math.floor(dividend / divisor)];
  paper.write(dividend, y);
  paper.write(divisor, y, -GAP - lengthOf(divisor));
  paper.write(quotient, y + ROW, -GAP - lengthOf(quotient), 'first');
  paper.shapes.push(path(`M${paper.xOf(-0.5 - GAP * 0.7)} ${y - ROW / 2}v${ROW - 1}H${paper.right}`, FRAME));
  writeSubtractions(paper, divisionSteps(dividend, divisor), y, customs);
  return paper;
}

/** The divisor stands before the dividend, and the quotient is over it. */
function writeUnderBar(dividend: number, divisor: number, customs: Customs, start: number): SquaredPaper {
  const [length, steps] = [lengthOf(dividend), divisionSteps(dividend, divisor)];
  const isShort = customs.hasShortDivision && isShortDivision(divisor);
  // A short division spreads its digits out, to leave room for the remainders between them.
  const spread = isShort ? 1.4 : 1;
  const edge = length * spread - 0.5;
  const paper = new SquaredPaper(start, edge + 0.5 + GAP + lengthOf(divisor));
  const [above, bar, y] = [paper.addRow(), paper.addRow(6), paper.addRow()];
  for (const { place, times } of steps) paper.write(times, above, place * spread, 'first');
  for (const [index, digit] of [...String(dividend)].entries())
    paper.write(digit, y, (length - 1 - index) * spread);
  paper.write(divisor, y, edge + 0.5 + GAP);
  const side = customs.division === 'bracket' ? `q2 ${ROW * 0.7} ${-CELL / 3} ${ROW + 2}` : `v${ROW + 2}`;
  paper.shapes.push(path(`M${paper.xOf(-0.5)} ${bar}H${paper.xOf(edge + GAP / 3)}${side}`, FRAME));
  if (!isShort) {
    writeSubtractions(paper, steps, y, customs);
    return paper;
  }
  for (let place = 0; place < length - 1; place++) {
    const carried = Math.floor(dividend / 10 ** (place + 1)) % divisor;
    if (carried > 0) paper.note(carried, [place * spread + 0.3, y - 8], 'end');
  }
  const remainder = dividend % divisor > 0 ? `r${dividend % divisor}` : '';
  paper.write(remainder, above, -remainder.length, 'first');
  return paper;
}

export const writeDivision = (
  dividend: number,
  divisor: number,
  customs: Customs,
  start: number,
): SquaredPaper =>
  (customs.division === 'box' ? writeInBox : writeUnderBar)(dividend, divisor, customs, start);
