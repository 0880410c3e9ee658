import type { DotArray } from '../../engine/questions/diagrams/counting';
import { message } from '../../messages/message';
import { counter, label, LABEL_SIZE, path, widthOfText, type Drawing, type Shape } from '../shapes';

const GAP = 14;
const BRACKET = 18;

export function drawDotArray({ columns, bands, taken, isRunning }: DotArray): Drawing {
  const rows = bands.reduce((sum, band) => sum + band);
  const cell = Math.min(46, 340 / columns, 246 / rows);
  const right = columns * cell;
  const width = right + BRACKET + widthOfText(String(rows * columns));
  const shapes: Shape[] = [];
  let above = 0;
  for (const [index, band] of bands.entries()) {
    const top = above * cell + index * GAP;
    for (let dot = 0; dot < band * columns; dot++) {
      const [row, column] = [Math.floor(dot / columns), dot % columns];
      const look = { isSecond: index % 2 === 1, isTaken: above + row >= rows - taken };
      shapes.push(...counter([(column + 0.5) * cell, top + (row + 0.5) * cell], cell * 0.38, look));
    }
    above += band;
    // A running total stands at the end of the last row that it counts.
    const [total, y] = isRunning ? [above, top + (band - 0.5) * cell] : [band, top + (band * cell) / 2];
    const bracket = isRunning
      ? `M0 ${top + band * cell + GAP / 2}H${width}`
      : `M${right + 4} ${top + 2}h6v${band * cell - 4}h-6`;
    shapes.push(
      path(bracket, { stroke: 'faint', isDashed: isRunning }),
      label([right + BRACKET, y], String(total * columns), LABEL_SIZE, {
        anchor: 'start',
      }),
    );
  }
  return {
    width,
    height: rows * cell + (bands.length - (isRunning ? 0.5 : 1)) * GAP,
    shapes,
    description: message('picture.array'),
  };
}
