import { expect, test } from 'vitest';
import { listedOf, namesOtherChoices, packQuestionOf } from './ticking';

test.each([
  'Both (A) and (B)',
  'a & c only',
  'Neither A nor B',
  'Only A',
  'Same as (b)',
  'Sowohl A als auch B',
  'Cả A và B đều đúng',
  'A和B都对',
  '甲、乙皆是',
  'Верны А и Б',
])('“%s” names other choices', (choice) => {
  expect(namesOtherChoices(['Bat', 'Whale', 'Trout', choice])).toBe(true);
});

test.each([
  [['A bat', 'A whale', 'The trout']],
  [['Once a day or twice a week', 'Never']],
  [['Vitamin B', 'Vitamin A', 'Vitamin C']],
  [['X and Y', 'Z']],
  [['10 °C', '20', 'Plan Z']],
])('%j name none', (choices) => {
  expect(namesOtherChoices(choices)).toBe(false);
});

test('a question keeps its choices in order until one is ticked, and afterwards if they need it', () => {
  const choices = ['Tin', 'Zinc', 'Both A and B', 'Clay'];
  const unticked = packQuestionOf({ text: 'Metals?', choices, right: null });
  expect(unticked).toEqual({ text: 'Metals?', right: '', wrong: choices });
  expect(packQuestionOf({ ...listedOf(unticked), right: 2 })).toEqual({
    text: 'Metals?',
    right: 'Both A and B',
    wrong: ['Tin', 'Zinc', 'Clay'],
    rightPlace: 2,
  });
});
