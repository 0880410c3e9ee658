import { expect, test } from 'vitest';
import { parseGameCode } from '../../engine/game-code';
import { millionaire } from '../../engine/millionaire/game';
import { worksheetPage } from './worksheet-page';

test('the code on a worksheet plays its questions, and only the key has the working', () => {
  const [, sheet, key] = worksheetPage('expert', 9).split('<section>');
  const { options, seed } = parseGameCode(/Game code <b>(.*?)</.exec(sheet)[1]).value;
  const { questions } = millionaire.start(options, seed);
  expect(questions).toHaveLength(15);
  for (const { text, explanation } of questions) {
    expect([sheet.includes(`${text} =`), sheet.includes(explanation), key.includes(explanation)]).toEqual([
      true,
      false,
      true,
    ]);
  }
});
