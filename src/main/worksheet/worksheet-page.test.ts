import { expect, test } from 'vitest';
import { parseGameCode } from '../../engine/records/game-code';
import { millionaire } from '../../engine/millionaire/show';
import { worksheetPage } from './worksheet-page';
import { english, Words } from '../../messages/words';

test('the code on a worksheet plays its questions, and only the key has the working', () => {
  const [, sheet, key] = worksheetPage('expert', 9, english).split('<section>');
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

test('every word on a worksheet is from the catalogue', () => {
  const page = worksheetPage('junior', 1, new Words('en-XA'));
  const text = page.replace(/<style>[^]*<\/style>|<b>.*?<\/b>|<[^>]*>/g, ' ');
  expect([text.includes('Ŕíñĝ'), text.match(/[a-z]+/gi)]).toEqual([true, null]);
});
