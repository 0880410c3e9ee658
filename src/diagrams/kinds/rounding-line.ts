import type { RoundingLine } from '../../engine/questions/diagrams/place-value';
import { span } from '../../engine/questions/numbers';
import { message } from '../../messages/message';
import type { Words } from '../../messages/words';
import { arrowHead, circle, label, LABEL_SIZE, line, path, type Drawing, type Point } from '../shapes';

const [LEFT, LENGTH, LEVEL] = [44, 320, 92];

export function drawRoundingLine({ low, halfway, high, number }: RoundingLine, words: Words): Drawing {
  const share = (Number(number) - Number(low)) / (Number(high) - Number(low) || 1);
  const xOf = (along: number): number => LEFT + Math.min(1, Math.max(0, along)) * LENGTH;
  const [x, end] = [xOf(share), xOf(Number(number) < Number(halfway) ? 0 : 1)];
  const bend: Point = [(x + end) / 2, LEVEL - 70];
  const tip: Point = [end, LEVEL - 16];
  const ticks = span(0, 10).map((tenth) => {
    const [at, half] = [xOf(tenth / 10), tenth % 5 === 0 ? 13 : 6];
    return line([at, LEVEL - half], [at, LEVEL + half], { stroke: tenth % 5 === 0 ? 'ink' : 'faint' });
  });
  const shapes = [
    line([LEFT - 16, LEVEL], [LEFT + LENGTH + 16, LEVEL], { stroke: 'ink', thickness: 3 }),
    ...ticks,
    ...[low, halfway, high].map((text, index) => label([xOf(index / 2), LEVEL + 34], words.maths(text))),
    path(`M${x} ${LEVEL}Q${bend.join(' ')} ${tip.join(' ')}`, { stroke: 'first', thickness: 3 }),
    arrowHead(bend, tip, 'first'),
    line([x, 34], [x, LEVEL], { stroke: 'second', isDashed: true }),
    circle([x, LEVEL], 8, { fill: 'second' }),
    label([x, 14], words.maths(number), LABEL_SIZE, { colour: 'second' }),
  ];
  return { width: LENGTH + 2 * LEFT, height: LEVEL + 50, shapes, description: message('picture.rounding') };
}
