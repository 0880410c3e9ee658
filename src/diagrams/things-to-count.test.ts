import { expect, test } from 'vitest';
import { withCounters } from '../engine/questions/counters';
import { english } from '../messages/words';
import { drawingOf } from './table';

const labelsOf = (diagram) =>
  drawingOf(diagram, english)
    .shapes.flatMap(({ text }) => text ?? [])
    .join(' ');

test.each([
  ['2 + 5', '+ 2 5', '5 6 ?', '2 counters, and 5 more.'],
  ['12 + 3', '', '12 13 14 ?', '12 counters, and 3 more.'],
  ['double(3)', '+ 3 3', '3 4 5 ?', '3 counters, and 3 more.'],
  ['7 − 3', '', '1 2 3 ?', '7 counters, with 3 crossed out.'],
  ['18 − 5', '', '10 11 12 ?', '18 counters, with 5 crossed out.'],
  ['? + 7 = 10', '', '1 2 ?', '7 counters, and empty places up to 10.'],
  ['half(8)', '8 ?', '1 2 3 ? 8 ?', '8 counters in two equal rows.'],
  ['tens(23)', '10 10', '10 20 21 22 ?', '2 rods of ten, and 3 counters.'],
  ['change(21, 10)', '10 10 +10', '10 20 21 ?', '2 rods of ten, and 1 counter. Then 10 more.'],
  [
    'change(22, -10)',
    '10 −10',
    '10 −10 11 ?',
    '2 rods of ten, and 2 counters. Of these, 10 are crossed out.',
  ],
  ['21 − 8', '10 −8', '10 11 12 ? −8', '2 rods of ten, and 1 counter. Of these, 8 are crossed out.'],
  ['3 × 7', '7 3', '7 3 7 14 ?', '3 rows of 7 dots.'],
  ['21 ÷ 7', '7 ?', '7 ? 1 2 ?', '21 dots, in rows of 7.'],
])(
  '%s is drawn and described without its answer, and its hint stops one short',
  (text, asked, hinted, said) => {
    const { diagram, hintDiagram } = withCounters({ text, isSum: true });
    const description = english.say(drawingOf(diagram, english).description);
    expect([labelsOf(diagram), labelsOf(hintDiagram), description]).toEqual([asked, hinted, said]);
  },
);
