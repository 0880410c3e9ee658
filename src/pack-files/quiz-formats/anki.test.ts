import { expect, test } from 'vitest';
import { lines, outline } from '../files.test-support';

test('the header lines say which columns are not the card’s', async () => {
  const text = lines(
    ...['#separator:Semicolon', '#html:true', '#guid column:1', '#deck column:2'],
    'x1;Spanish;perro[sound:perro.mp3];"dog; <i>hound</i>"',
    'x2;Science;Ice is frozen {{c1::water::a liquid}}.;',
    'x3;Science;{{c1::Bees}} make {{c2::honey}}.;',
  );
  expect(await outline(text)).toEqual([
    'perro | dog; hound',
    'Ice is frozen _____. | water',
    'Row 7: severalGaps',
  ]);
});

test('without HTML, a tag is text', async () => {
  expect(await outline('#separator:tab\n#html:false\nbold\t<b>')).toEqual(['bold | <b>']);
});

test('a front that lists choices is a multiple-choice question', async () => {
  expect(await outline('#separator:tab\n#html:true\nWho?<br>A. Ants<br>B. Bees\tB. Bees')).toEqual([
    'Who? | Bees | Ants',
  ]);
});
