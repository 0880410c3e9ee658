import type { FractionBars } from '../../engine/questions/diagrams/counting';
import { message } from '../../messages/message';
import type { Words } from '../../messages/words';
import { label, LABEL_SIZE, line, path, rect, widthOfText, type Drawing, type Shape } from '../shapes';

const [WIDTH, HEIGHT, PITCH] = [400, 62, 84];
/** The room for a fraction beside a bar, and for an amount above the bars. */
const [BESIDE, ABOVE] = [56, 56];

export function drawFractionBars({ bars, amount }: FractionBars, words: Words): Drawing {
  const [left, top] = amount === undefined ? [BESIDE, 0] : [0, ABOVE];
  const shapes: Shape[] = [];
  if (amount !== undefined) {
    shapes.push(path(`M0 ${top - 8}v-10h${WIDTH}v10`, { stroke: 'faint' }));
    shapes.push(label([WIDTH / 2, 16], words.maths(String(amount)), 32));
  }
  for (const [index, { parts, shaded }] of bars.entries()) {
    const [y, each] = [top + index * PITCH, (WIDTH - left) / parts];
    const share = amount === undefined ? '' : words.maths(String(Number((amount / parts).toFixed(2))));
    const size = Math.min(LABEL_SIZE, (0.9 * each) / widthOfText(share, 1));
    for (let part = 0; part < parts; part++) {
      const [x, isShaded] = [left + part * each, part < shaded];
      shapes.push(rect([x, y], each, HEIGHT, { stroke: 'ink', ...(isShaded && { fill: 'tint' }) }));
      if (share) shapes.push(label([x + each / 2, y + HEIGHT / 2], share, size));
    }
    if (share) continue;
    const middle = y + HEIGHT / 2;
    shapes.push(label([22, middle - 17], String(shaded)), label([22, middle + 17], String(parts)));
    shapes.push(line([4, middle], [40, middle]));
  }
  const height = top + (bars.length - 1) * PITCH + HEIGHT;
  return { width: WIDTH, height, shapes, description: message('picture.bars') };
}
