import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { flag } from '../../picture-files/drawings.test-support';
import { answersIn, lines, picturesIn } from '../files.test-support';

const [ONE, TWO] = [flag(0, 24), flag(1, 24)];
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const escaped = (html) => html.replaceAll('<', '&lt;');

test('GIFT gives numbers with their tolerances and ranges', async () => {
  const questions = [
    'Pi? {#3.142:0.005}',
    'Between? {#-1..2####Any will do.}',
    'Year? {#\n=1822:0#Yes\n=%50%1822:2#Close\n~#No\n}',
    'Legs? {=6 =six}',
    'A root? {#=2 =-2}',
    'A factor? {=2 =3}',
  ];
  expect(await answersIn(questions.join('\n\n'))).toEqual([
    ...['3.142 ±0.005', '0.5 ±1.5', '1822', '6'],
    ...['severalRight', 'typed'],
  ]);
});

const answer = (fraction, text, more = '') =>
  `<answer fraction="${fraction}"><text>${text}</text>${more}</answer>`;
const moodle = (type, html, files, ...rest) =>
  `<question type="${type}"><questiontext format="html"><text>${escaped(html)}</text>${files}</questiontext>${rest.join('')}</question>`;
const quiz = (...questions) => `<quiz>${questions.join('')}</quiz>`;
const unit = (multiplier, name) =>
  `<unit><multiplier>${multiplier}</multiplier><unit_name>${name}</unit_name></unit>`;

test('Moodle XML gives numbers and orders', async () => {
  const things = (...texts) => texts.map((text, at) => answer(at + 1, text)).join('');
  const file = quiz(
    moodle(
      'numerical',
      'Speed?',
      '',
      answer(50, 20),
      answer(100, '25.125', '<tolerance>0.5</tolerance>'),
      `<units>${unit(3.6, 'km/h')}${unit('1.0', 'm/s')}</units>`,
    ),
    moodle('numerical', 'Anything?', '', answer(100, '*')),
    moodle('ordering', 'In order', '', things('Egg', 'Larva', 'Bee')),
    moodle('ordering', 'Too many', '', things(...'abcde')),
  );
  expect(await answersIn(file)).toEqual(['25.125 ±0.5 [m/s]', 'Egg → Larva → Bee', 'notNumber', 'orderSize']);
});

const withPictures = (html, files = '', wrong = 'Mali') =>
  moodle('multichoice', html, files, answer(100, 'Peru'), answer(0, escaped(wrong)));
const fileTag = (name, bytes) => `<file name="${name}" path="/" encoding="base64">${base64(bytes)}</file>`;

test('Moodle XML gives its pictures, or says why not', async () => {
  const file = quiz(
    withPictures(
      'Whose? <img src="@@PLUGINFILE@@/a%20b.png?time=1" alt="Red">',
      fileTag('x.png', TWO) + fileTag('a b.png', ONE),
    ),
    withPictures(`Whose? <img src="data:image/png;base64,${base64(TWO)}"><img src="b.png">`),
    withPictures('Whose? <img src="https://example.org/a.png">', fileTag('a.png', ONE)),
    withPictures('Whose? <img src="@@PLUGINFILE@@/a.svg">', fileTag('a.svg', strToU8('<svg></svg>'))),
    withPictures('<img src="@@PLUGINFILE@@/a.png">', fileTag('a.png', ONE)),
    withPictures('Which?', '', '<img src="a.png"></img>'),
  );
  expect(await picturesIn(file, [ONE, TWO])).toEqual([
    '0 Red',
    '1 packFlag.morePictures',
    'needed packFlag.picture',
    'needed picture.svg',
    '0 packFlag.unfinished',
    'packSkip.pictureChoices',
  ]);
});

test('only its pictures may take a file over 20 MB', async () => {
  const large = Buffer.concat([ONE, Buffer.alloc(16 * 2 ** 20)]);
  const file = quiz(
    withPictures('Whose? <img src="@@PLUGINFILE@@/a.png">', fileTag('a.png', large)),
    withPictures('¿Cuál?'),
  );
  expect(await picturesIn(strToU8(file), [large])).toEqual(['0', '']);
});

const material = (html) => `<material><mattext texttype="text/html">${escaped(html)}</mattext></material>`;
const item = (id, stem, response, tests) =>
  `<item ident="${id}"><presentation>${stem}${response}</presentation><resprocessing><respcondition>
   <conditionvar>${tests}</conditionvar><setvar>100</setvar></respcondition></resprocessing></item>`;
const qti = (...items) => `<questestinterop><assessment>${items.join('')}</assessment></questestinterop>`;
const BOX = '<response_str><render_fib fibtype="Decimal"/></response_str>';
const equal = (value) => `<varequal>${value}</varequal>`;

test('QTI gives numbers and orders', async () => {
  const labels = ['Bee', 'Egg', 'Larva'].map(
    (text, at) => `<response_label ident="${at}">${material(text)}</response_label>`,
  );
  const file = qti(
    item(
      1,
      material('g?'),
      BOX,
      `<or>${equal(9.8)}<and><vargte>9.700000000000001</vargte><varlte>9.9</varlte></and></or>`,
    ),
    item(
      2,
      material('Legs?'),
      BOX,
      `<or>${equal('6.0')}<and><vargte>6.0</vargte><varlte>6.0</varlte></and></or>`,
    ),
    item(
      3,
      material('In order'),
      `<response_lid rcardinality="Ordered">${labels.join('')}</response_lid>`,
      [1, 2, 0].map(equal).join(''),
    ),
    item(4, material('At least?'), BOX, '<vargte>5</vargte>'),
  );
  expect(await answersIn(file)).toEqual(['9.8 ±0.1', '6', 'Egg → Larva → Bee', 'notNumber']);
});

test('zipped QTI gives its pictures', async () => {
  const file = qti(
    item(
      1,
      material('Stripes? <img alt="Red" src="$IMS-CC-FILEBASE$/My%20Media/a.png?canvas_download=1">'),
      BOX,
      equal(3),
    ),
    item(2, `${material('Stripes?')}<material><matimage uri="b.png"/></material>`, BOX, equal(3)),
    item(3, material('Stripes? <img src="%24IMS-CC-FILEBASE%24/lost.png">'), BOX, equal(3)),
  );
  const zip = zipSync({ 'g1/g1.xml': strToU8(file), 'web_resources/My Media/a.png': ONE, 'g1/b.png': TWO });
  expect(await picturesIn(zip, [ONE, TWO])).toEqual(['0 Red', '1', 'needed packFlag.picture']);
});

test('JSON gives numbers and orders', async () => {
  const bank = [
    { type: 'choice', question: 'Who?', options: ['Ants', 'Bees', 'Moths'], answer: 'Bees' },
    { type: 'numeric', question: 'g?', answer: 9.81, tolerance: 0.05, unit: 'm/s²' },
    { type: 'ordering', question: 'In order?', items: ['Egg', 'Larva', 'Bee'] },
    { type: 'ordering', question: 'And these?', options: ['Bee', 'Egg', 'Larva'], answer: [1, 2, 0] },
  ];
  expect(await answersIn(JSON.stringify(bank))).toEqual([
    'Bees',
    '9.81 ±0.05 [m/s²]',
    'Egg → Larva → Bee',
    'Egg → Larva → Bee',
  ]);
});

test('a sheet’s type column gives numbers and orders', async () => {
  const sheet = lines(
    'Question,Type,A,B,C,Answer,Unit,Tolerance',
    'Who?,Multiple Choice,Ants,Bees,Moths,B,,',
    'Speed?,Numeric,,,,25,m/s,2%',
    'Between?,Number,,,,10 to 20,,n/a',
    'As listed,Reorder,Egg,Larva,Bee,,,',
    'By letters,Order,Bee,Egg,Larva,"B, C, A",,',
    'In one cell,Order,,,,Egg > Larva > Bee,,',
    'Which is least?,Ordering,7,5,9,B,,',
    'Which is odd?,Number,2,4,5,C,,',
    'Half a key,Order,Bee,Egg,Larva,"B, C",,',
    ',Number,,,,12,,',
  );
  const order = 'Egg → Larva → Bee';
  expect(await answersIn(sheet)).toEqual([
    'Bees',
    '25 ±0.5 [m/s]',
    '15 ±5',
    order,
    order,
    order,
    '5',
    '5',
    'keyFitsNothing',
    'noText',
  ]);
});

test('a sheet of nothing but orders needs no key', async () => {
  const sheet = lines(
    'Question,Type,Option 1,Option 2,Option 3',
    'Grow,Reorder,Egg,Larva,Bee',
    'Count,Reorder,1,2,3',
  );
  expect(await answersIn(sheet)).toEqual(['Egg → Larva → Bee', '1 → 2 → 3']);
});

test('a unit of the course, and the position of a missing choice, are not taken for part of a number', async () => {
  const sheet = lines(
    'Unit,Question,Option 1,Option 2,Correct',
    'Insects,Who?,Ants,Bees,2',
    'Insects,How many in a hive?,,,50000',
    'Insects,Which picture?,,,1',
  );
  expect(await answersIn(sheet)).toEqual(['Bees', '50000', 'noChoices']);
});
