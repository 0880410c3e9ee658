import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  floating,
  inline,
  paragraphOf,
  picOf,
  placesIn,
  wordOf,
} from '../documents/illustrated.test-support';
import { read } from '../files.test-support';

const CHOICES = ['A. Ant', '*B. Bee'];
const asking = (drawing) => wordOf([`1. Who?${drawing}`, ...CHOICES]);
const vml = (data, shape = '') =>
  `<w:pict><v:shapetype/><v:shape ${shape}><v:imagedata o:title="hive" ${data}/></v:shape></w:pict>`;
const textBox = (line) => floating(`<wps:wsp><w:txbxContent>${paragraphOf(line)}</w:txbxContent></wps:wsp>`);
const ARROW = '<wps:wsp><a:prstGeom prst="rightArrow"/></wps:wsp>';

test.each([
  ['a floating picture', '{~1}', '1'],
  ['a picture that floats anywhere on the page', floating(picOf(1), 'page'), '1 whosePicture'],
  ['an old VML picture', vml('r:id="p1"'), '1'],
  [
    'a picture with a copy for older programs',
    `<mc:AlternateContent><mc:Choice>{1}</mc:Choice><mc:Fallback>${vml('r:id="p1"')}</mc:Fallback></mc:AlternateContent>`,
    '1',
  ],
  [
    'an SVG picture',
    inline('<pic:pic><a:blip r:embed="p1"><asvg:svgBlip r:embed="p2"/></a:blip></pic:pic>'),
    '1',
  ],
  ['a picture with a margin', inline(picOf(1, '<a:srcRect l="-500" t="0"/><a:xfrm rot="0"/>')), '1'],
  ['a cropped picture', inline(picOf(1, '<a:srcRect b="20000"/>')), '1 pictureAltered'],
  ['a turned picture', inline(picOf(1, '<a:xfrm rot="5400000"/>')), '1 pictureAltered'],
  ['a flipped picture', inline(picOf(1, '<a:xfrm flipH="1"/>')), '1 pictureAltered'],
  ['a cropped VML picture', vml('r:id="p1" cropright="9000f"'), '1 pictureAltered'],
  ['a cropped picture that is also in doubt', floating(picOf(1, '<a:srcRect b="9"/>'), 'page'), 'needed'],
  ['a linked picture', inline('<pic:pic><a:blip r:link="link"/></pic:pic>'), 'needed'],
  ['a linked VML picture', vml('r:id="link"'), 'needed'],
  ['a metafile', vml('r:id="emf"'), 'needed'],
  ['a chart', inline('<c:chart r:id="chart"/>'), 'needed'],
  ['SmartArt', inline('<dgm:relIds/>'), 'needed'],
  ['a picture with an arrow drawn over it', `{1}${floating(ARROW)}`, 'needed'],
  ['a picture grouped with an arrow', inline(`<wpg:wgp>${picOf(1)}${ARROW}</wpg:wgp>`), 'needed'],
  ['a picture with a label in a text box', `{1}${textBox('X')}`, 'needed'],
  ['a line to write on', floating('<wp:extent cx="3000000" cy="0"/><wps:wsp/>'), '-'],
  ['a picture that is marked as decoration', inline(`<adec:decorative val="1"/>${picOf(1)}`), '-'],
  ['a deleted picture', '<w:del>{1}</w:del>', '-'],
])('%s', async (_, drawing, places) => {
  expect(await placesIn(asking(drawing))).toBe(places);
});

test('a floating picture may be tied to a line of the question before its own', async () => {
  const next = ['2. In the diagram, who?', ...CHOICES];
  expect(await placesIn(wordOf(['1. Who?', 'A. Ant', '*B. Bee{~1}', ...next]))).toBe('-, 1');
  expect(await placesIn(wordOf(['1. Who?', 'A. Ant{~1}', '*B. Bee', ...next]))).toBe(
    '1 whosePicture, needed',
  );
});

test('a cropped picture does not come in beside a number that has a flag of its own', async () => {
  const cropped = inline(picOf(1, '<a:srcRect b="20000"/>'));
  expect(await placesIn(wordOf([`1. How far?${cropped}`, 'Answer: 1.500 m']))).toBe('needed');
});

test.each([
  [inline(picOf(1), 'descr="A hive" title="Bees"'), 'A hive'],
  [inline(picOf(1), 'descr="A hive&#10;&#10;Description automatically generated"'), 'A hive'],
  [inline(picOf(1), String.raw`descr="C:\Users\Ann\hive.jpg"`), ''],
  [inline(picOf(1), 'descr="Picture 3"'), ''],
  [vml('r:id="p1"', 'alt="A hive"'), 'A hive'],
  [`${textBox('Figure 1: A hive')}{~1}`, 'Figure 1: A hive'],
  [textBox('{1}Figure 1: A hive'), 'Figure 1: A hive'],
])('a picture’s description, %#', async (drawing, alt) => {
  expect((await read(asking(drawing))).pack.questions).toMatchObject([{ text: 'Who?', picture: { alt } }]);
});

// pandoc 2.17 wrote the science quiz from the source beside it, with our own three drawings:
//   pandoc -f markdown-implicit_figures science-quiz.md -o science-quiz.docx
test('a science quiz comes in whole', async () => {
  const { pack, flagged, skipped } = await read(
    readFileSync(new URL('samples/science-quiz.docx', import.meta.url)),
  );
  expect([flagged, skipped]).toEqual([[], []]);
  expect(
    pack.questions.map(({ right, unit, items, picture }) => [items ?? right, unit, picture?.alt.slice(0, 9)]),
  ).toEqual([
    ['Carbon dioxide', undefined, undefined],
    ['A lamp', undefined, 'A circuit'],
    ['25', 'm/s', 'A graph o'],
    ['Fe', undefined, undefined],
    [['Mercury', 'Earth', 'Mars', 'Jupiter'], undefined, undefined],
    ['The nucleus', undefined, 'A plant c'],
    ['False', undefined, undefined],
    ['Gravity', undefined, undefined],
  ]);
});

// LibreOffice 7.4 wrote this file from the source beside it: soffice --headless --convert-to docx libreoffice-pictures.fodt
test('LibreOffice’s logo, floating picture, captioned frame, crop, shape and table', async () => {
  const file = readFileSync(new URL('samples/libreoffice-pictures.docx', import.meta.url));
  expect(await placesIn(file)).toBe('90, 100, 110 pictureAltered, needed, 110');
  expect((await read(file)).pack.questions.slice(0, 2).map(({ picture }) => picture.alt)).toEqual([
    'A circle',
    'Figure 1: A box',
  ]);
});
