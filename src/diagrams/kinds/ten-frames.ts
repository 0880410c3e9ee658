import type { TenFrames } from '../../engine/questions/diagrams/counting';
import { message } from '../../messages/message';
import { counter, rect, type Drawing } from '../shapes';

const CELL = 56;
const GAP = 20;

export function drawTenFrames({ first, second, taken }: TenFrames): Drawing {
  const total = first + second;
  const frames = total > 10 ? 2 : 1;
  const shapes = Array.from({ length: frames * 10 }, (_, index) => {
    const [x, y] = [(index % 5) * CELL, Math.floor(index / 5) * CELL + Math.floor(index / 10) * GAP];
    const look = { isSecond: index >= first, isTaken: index >= total - taken };
    return [
      rect([x, y], CELL, CELL, { stroke: 'faint' }),
      ...(index < total ? counter([x + CELL / 2, y + CELL / 2], CELL * 0.34, look) : []),
    ];
  }).flat();
  const height = frames * 2 * CELL + (frames - 1) * GAP;
  return { width: 5 * CELL, height, shapes, description: message('picture.frames') };
}
