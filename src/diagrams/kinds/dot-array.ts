import type { DotArray } from '../../engine/questions/diagrams/counting';
import { message } from '../../messages/message';
import { counter, label, LABEL_SIZE, path, widthOfText, type Drawing, type Shape } from '../shapes';

const GAP = 14;
const BRACKET = 18;

export function drawDotArray({ columns, bands, taken }: DotArray): Drawing {
  const rows = bands.reduce((sum, band) => sum + band);
  const cell = Math.min(46, 340 / columns, 246 / rows);
  const right = columns * cell;
  const shapes: Shape[] = [];
  let above = 0;
  for (const [index, band] of bands.entries()) {
    const top = above * cell + index * GAP;
    for (let dot = 0; dot < band * columns; dot++) {
      const [row, column] = [Math.floor(dot / columns), dot % columns];
      const look = { isSecond: index % 2 === 1, isTaken: above + row >= rows - taken };
      shapes.push(...counter([(column + 0.5) * cell, top + (row + 0.5) * cell], cell * 0.38, look));
    }
    shapes.push(
      path(`M${right + 4} ${top + 2}h6v${band * cell - 4}h-6`, { stroke: 'faint' }),
      label([right + BRACKET, top + (band * cell) / 2], String(band * columns), LABEL_SIZE, {
        anchor: 'start',
      }),
    );
    above += band;
  }
  return {
    width: right + BRACKET + widthOfText(String(Math.max(...bands) * columns)),
    height: rows * cell + (bands.length - 1) * GAP,
    shapes,
    description: message('picture.array'),
  };
}
