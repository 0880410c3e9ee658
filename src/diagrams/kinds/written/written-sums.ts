// This folder sets sums out as a child would on squared paper, in the way that the language's schools teach.

import type { WrittenSums } from '../../../engine/questions/diagrams/place-value';
import { message } from '../../../messages/message';
import type { Words } from '../../../messages/words';
import type { Drawing, Shape } from '../../shapes';
import { writeAddition, writeMultiplication, writeSubtraction } from './columns';
import { customsOf } from './customs';
import { writeDivision } from './division';

const WRITERS = {
  add: writeAddition,
  subtract: writeSubtraction,
  multiply: writeMultiplication,
  divide: writeDivision,
};
const BETWEEN_SUMS = 40;

export function drawWrittenSums({ sums }: WrittenSums, words: Words): Drawing {
  const shapes: Shape[] = [];
  let [width, height] = [-BETWEEN_SUMS, 0];
  for (const { operation, left, right } of sums) {
    const paper = WRITERS[operation](left, right, customsOf(words), width + BETWEEN_SUMS);
    shapes.push(...paper.shapes);
    [width, height] = [paper.right, Math.max(height, paper.height)];
  }
  return { width, height, shapes, description: message('picture.written') };
}
