import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { english } from '../messages/words';
import { docxOf, lines, odsOf, odsRow, outline, read, readSource, refusalOf } from './files.test-support';
import { finishedPartOf } from './finished';
import { ENCODINGS } from './reading';

const HEADER = ['Pregunta', 'A', 'B', 'C', 'Respuesta'];
const SPANISH = [
  ['¿Qué animal produce la miel que se vende en el mercado?', 'La araña', 'La abeja', 'El ratón', 'B'],
  ['¿Cuál es la mitad de uno, o de "1"?', '0,5', '2; quizá', '1,5', 'A'],
  ['¿En qué estación del año hace más frío en España?', 'Otoño', 'Verano', 'Invierno', 'C'],
];
const CHINESE = [
  ['下面哪一个是我们在生活中可以看到的动物？', '大山', '小狗', '河水', 'B'],
  ['一年中有多少个月，你能不能说出来？', '三个月', '十个月', '十二个月', 'C'],
];

const asAiken = (rows) =>
  rows
    .map(([text, a, b, c, key]) => lines(text, `A. ${a}`, `B. ${b}`, `C. ${c}`, `ANSWER: ${key}`))
    .join('\n\n');
const expected = (rows) =>
  rows.map(([text, ...rest]) => {
    const [choices, right] = [rest.slice(0, 3), 'ABC'.indexOf(rest[3])];
    return [text, choices[right], ...choices.toSpliced(right, 1)].join(' | ');
  });

describe('a file saved again gives the same questions', () => {
  const SAVINGS = [
    ['utf8', false, SPANISH],
    ['utf8', true, SPANISH],
    ['utf16le', true, SPANISH],
    ['utf16be', true, CHINESE],
    ['windows-1252', false, SPANISH],
    ['gbk', false, CHINESE],
  ];
  const blank = ['', '', '', '', ''];
  const layoutsOf = (rows) => [
    [HEADER, ...rows],
    rows,
    [['Quiz night, round one'], [], ['Year 5; spring', '', '', '', ''], HEADER, ...rows],
    [['Quiz night'], ...rows],
    [[], HEADER, blank, ...rows.flatMap((row) => [row, [], blank])],
    [HEADER, ...rows].map((row) => ['', ...row, '']),
  ];

  test.each(SAVINGS)('CSV in %s, with a mark: %s', async (encoding, addBOM, rows) => {
    for (const layout of layoutsOf(rows)) {
      for (const [delimiter, newline] of [
        [',', '\r\n'],
        [';', '\n'],
        ['\t', '\r'],
        ['|', '\n'],
      ]) {
        const text = Papa.unparse(layout, { delimiter, newline });
        expect(await outline(iconv.encode(text, encoding, { addBOM })), text).toEqual(expected(rows));
      }
    }
  });

  test.each(SAVINGS)('Aiken in %s, with a mark: %s', async (encoding, addBOM, rows) => {
    const aiken = asAiken(rows);
    for (const text of [
      aiken,
      `Quiz night\n\n${aiken}\n\n\n`,
      aiken.replaceAll('\n\n', '\n'),
      aiken.replaceAll('\n', ' \n\n'),
    ]) {
      for (const newline of ['\n', '\r\n', '\r']) {
        const bytes = iconv.encode(text.replaceAll('\n', newline), encoding, { addBOM });
        expect(await outline(bytes), text).toEqual(expected(rows));
      }
    }
  });

  test('xlsx and ods', async () => {
    for (const rows of layoutsOf(SPANISH)) {
      expect(await outline(await writeXlsx({ sheets: [{ name: 'One', rows }] }))).toEqual(expected(SPANISH));
      expect(await outline(odsOf(rows.map(odsRow).join('')))).toEqual(expected(SPANISH));
    }
  });
});

test('one game’s worth keeps its order, and more is shuffled', async () => {
  const orderOf = async (count) => (await read('Why?\tSo\n'.repeat(count))).pack.order;
  expect([await orderOf(15), await orderOf(16)]).toEqual(['keep', 'shuffle']);
});

describe('refuses', () => {
  test('a file over 20 MB', async () => {
    expect(await refusalOf(new Uint8Array(20 * 2 ** 20 + 1))).toBe(
      'The file is over the limit of 20 MB, or 100 MB with its pictures.',
    );
  });

  test('a workbook over 100 MB unpacked, without unpacking it', async () => {
    const HARD_TO_PACK = Array.from({ length: 80_000 }, (_, count) => count).join();
    const zip = Buffer.from(zipSync({ 'xl/workbook.xml': strToU8(HARD_TO_PACK) }));
    const UNPACKED_SIZE_AT = 24;
    zip.writeUInt32LE(100 * 2 ** 20 + 1, zip.indexOf('PK\x01\x02') + UNPACKED_SIZE_AT);
    expect(await refusalOf(zip)).toBe('The file is over the limit of 100 MB once unpacked.');
  });

  test('a workbook whose repeats come to over 100 MB', async () => {
    const row = odsRow(['x'.repeat(20_000)]).replace('>', ' table:number-rows-repeated="10000">');
    expect(await refusalOf(odsOf(row))).toBe('The file is over the limit of 100 MB once unpacked.');
  });

  test.each([
    ['spans', `<html><table>${'<tr><td colspan=100 rowspan=99999>x'.repeat(5000)}`],
    [
      'merges',
      docxOf(
        `<w:tbl><w:tr><w:tc><w:p><w:r><w:t>${'x'.repeat(1e6)}</w:t></w:r></w:p></w:tc></w:tr>${'<w:tr><w:tc><w:tcPr><w:vMerge/></w:tcPr></w:tc></w:tr>'.repeat(1000)}</w:tbl>`,
      ),
    ],
  ])('a table whose %s would make it huge', async (_, source) => {
    expect(await refusalOf(source)).toBe('The document is over the limit of 240,000 lines.');
  });

  test.each(['Why?\tSo\n', 'Why?{T}\n\n', 'Why?\n*A. x\nB. y\n\n'])('over 20,000 of %j', async (one) => {
    expect((await read(one.repeat(20_000))).pack.questions).toHaveLength(20_000);
    expect(await refusalOf(one.repeat(20_001))).toBe('The file is over the limit of 20,000 questions.');
  });

  test.each([
    ['nothing', '', 'No questions'],
    [
      'a letter',
      'Hello, all\nThe quiz is on Friday.\nBring a pen, please.\nIf not, ask me.\nThanks',
      'No questions',
    ],
    ['a PDF', strToU8('%PDF-1.7\n1 0 obj'), 'copy its text'],
    ['slides', zipSync({ 'ppt/presentation.xml': strToU8('<p/>') }), 'This kind of file'],
    ['an old workbook', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, ...Array(60).fill(0)), 'This kind of file'],
    ['half a workbook', odsOf('').slice(0, 90), 'damaged'],
    ['half a JSON file', '{"results": [', 'damaged'],
    ['other JSON', '[{"name": "Bees"}]', 'Each needs its text'],
    ['endless nesting', `<quiz>${'<question >'.repeat(100_000)}`, 'damaged'],
  ])('%s', async (_, source, words) => {
    expect(await refusalOf(source)).toContain(words);
  });
});

describe('any input gives plain data that can be put into words', () => {
  const SAMPLES = [
    Papa.unparse([HEADER, ...SPANISH]),
    Papa.unparse(SPANISH, { delimiter: '\t' }),
    'text,options,answer,level\nWho?,"[""a"",""b""]",a,2\nWhat?,c|d,2,easy',
    'Title,Bees\nOrder,keep\nQuestion,Right answer,Wrong answer 1,Fixed place\nWho?,True,False,A',
    `1. ${asAiken(SPANISH)}\nExplanation: so.`,
    '::a::[html]<p>Who {~%50%x#no =y ####so} then?\n\n// b\nIce\\:{T}\n\nMatch{=a->b}',
    '<quiz><question type="multichoice"><questiontext format="html"><text>a&lt;sup>2</text></questiontext>' +
      '<answer fraction="100"><text>b</text></answer><answer fraction="0"><text>c</text></answer></question></quiz>',
    '{"results":[{"question":"a%20b","correct_answer":"c","incorrect_answers":["d"]}]}',
    'one - un\ntwo - deux\nthree - trois',
    '# Quiz\n**1. Is $x^2$ *so*?**\n```\na = 1\n```\n- [x] A) a\n- [ ] B) **b**\n\n## Answers\n| Q | Key |\n|-|-|\n| 1 | A |',
    '<html><ol start=2><li>Who<sup>2</sup>?<ol type=a><li><b>a</b><li>b</ol></ol><table><tr><td rowspan=2>Q?<td>a<td>b<tr><td>c',
    '{"rounds":[{"items":[{"q":{"text":"Who?"},"options":[{"id":1,"text":"a","correct":true},{"id":2,"text":"b"}],"answer":1}]}]}',
    '#separator:tab\n#html:true\n#tags column:3\nWho?<br>A. a<br>B. b\tB\tx\n{{c1::Ice}} floats\t\ty',
    '<questestinterop><item><presentation><material><mattext>Who?</mattext></material><response_lid><response_label ident="1">' +
      '<material><mattext>a</mattext></material></response_label></response_lid></presentation><respcondition><conditionvar>' +
      '<varequal>1</varequal></conditionvar><setvar>1</setvar></respcondition></item></questestinterop>',
  ];
  const piece = fc.oneof(
    fc.constantFrom(...'\n\t,;"{}=~#\\<>%*[]', '\n\n', 'A. ', 'ANSWER: ', '::', '1. '),
    fc.string(),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { maxLength: 6 });
  const edited = (text, changes) =>
    changes.reduce(
      (now, [at, cut, put]) =>
        now.slice(0, at % (now.length + 1)) + put + now.slice((at % (now.length + 1)) + cut),
      text,
    );
  /**
   * Returns a real file with one of its XML parts damaged: a few edits to its text, and some values replaced by odd
   * ones.
   */
  const mangledZip = (name, parts) => {
    const files = unzipSync(readFileSync(new URL(name, import.meta.url)));
    const oddValue = fc.constantFrom(
      '',
      '0',
      '-1',
      '1e9',
      '99999999999',
      'NaN',
      'XFD1048576',
      'constructor',
      '[[',
    );
    const swaps = fc.array(fc.tuple(fc.nat(), oddValue), { maxLength: 20 });
    return fc.tuple(fc.constantFrom(...parts), edits, swaps).map(([part, changes, values]) => {
      const pieces = strFromU8(files[part]).split('"');
      for (const [at, value] of values) pieces[(at % (pieces.length - 1)) | 1] = value;
      return zipSync({ ...files, [part]: strToU8(edited(pieces.join('"'), changes)) }, { level: 0 });
    });
  };
  const WORD_PARTS = ['word/document.xml', 'word/document.xml', 'word/numbering.xml', 'word/styles.xml'];
  const guidance = fc.record(
    {
      key: fc.constantFrom('first', 'letter', 'position', 'position-from-0', 'text'),
      separator: fc.string({ maxLength: 2 }),
      headerRow: fc.nat(3),
      sheet: fc.nat(1),
      columns: fc.array(fc.constantFrom('question', 'choice', 'choice-list', 'key', 'right', 'unused')),
    },
    { requiredKeys: [] },
  );

  async function isReadOrRefused(source, told) {
    const result = await readSource(source, told);
    expect(structuredClone(result)).toEqual(result);
    const finished = result.ok ? finishedPartOf(result.value) : undefined;
    const reasons = finished ? [...finished.skipped, ...result.value.doubts] : [result];
    for (const { reason } of reasons) expect(english.say(reason)).toMatch(/\.$/);
    for (const { text, right, wrong } of finished?.pack.questions ?? []) {
      expect([text, right, ...wrong].every((part) => part.trim() !== '') && wrong.length <= 7).toBe(true);
    }
  }

  test.each([
    ['random text', fc.array(piece, { maxLength: 60 }).map((pieces) => pieces.join('')), 500],
    ['random bytes', fc.uint8Array({ maxLength: 300 }), 200],
    ['mangled text', fc.tuple(fc.constantFrom(...SAMPLES), edits).map((pair) => edited(...pair)), 2000],
    ['a mangled ods', edits.map((changes) => odsOf(edited(SPANISH.map(odsRow).join(''), changes))), 100],
    ['a mangled Word file from pandoc', mangledZip('word/samples/pandoc.docx', WORD_PARTS), 100],
    ['a mangled Word file from LibreOffice', mangledZip('word/samples/libreoffice.docx', WORD_PARTS), 100],
    [
      'a mangled xlsx',
      mangledZip('samples/number-formats.xlsx', [
        'xl/worksheets/sheet1.xml',
        'xl/styles.xml',
        'xl/workbook.xml',
      ]),
      150,
    ],
  ])('%s', async (_, sources, numRuns) => {
    const sometimes = fc.oneof({ arbitrary: fc.constant({}), weight: 3 }, guidance);
    await fc.assert(fc.asyncProperty(sources, sometimes, isReadOrRefused), { seed: 13, numRuns });
  });
});

test.each(['utf8', 'windows-1252', 'utf16le'])(
  'one accent, at the end of a long English file in %s, is kept',
  async (encoding) => {
    const text = `Question,Right answer,Wrong answer\n${'Which is the largest city there?,London,Leeds\n'.repeat(6000)}And here?,São Paulo,Rio\n`;
    expect((await read(iconv.encode(text, encoding))).pack.questions.at(-1).right).toBe('São Paulo');
  },
);

test('choices that name each other keep their order', async () => {
  const { pack } = await read('Which are even?\nA. 2\nB. 4\nC. Both A and B\nD. 5\nANSWER: C\n');
  expect(pack.questions).toMatchObject([{ wrong: ['2', '4', '5'], rightPlace: 2 }]);
});

test('text that is not Unicode names its encoding, and can be read in another', async () => {
  const polish = 'Question,Correct,Wrong\nBiały?,Śnieg,Węgiel\n';
  expect((await read(iconv.encode(polish, 'utf8'))).encoding).toBeUndefined();
  expect(ENCODINGS).toContain((await read(iconv.encode(polish, 'cp1250'))).encoding);
  expect(await outline(iconv.encode(polish, 'cp1250'), { encoding: 'cp1250' })).toEqual([
    'Biały? | Śnieg | Węgiel',
  ]);
  expect(ENCODINGS.filter((name) => !iconv.encodingExists(name))).toEqual([]);
});

test.each([
  ['big5hkscs', '下面哪一個是我們在生活中可以看到的動物？'],
  ['gb18030', '下面哪一个是我们在生活中可以看到的动物？'],
  ['cp932', '次のうち、日本でいちばん高い山はどれですか。'],
  ['cp949', '다음 중 한국에서 가장 높은 산은 무엇입니까?'],
  ['mac-roman', '¿Cuál es el animal más rápido de España, según él?'],
])('%s is detected, under the name that the preview offers', async (encoding, text) => {
  const reading = await read(iconv.encode(`Question\tAnswer\n${text}\t42\n`, encoding));
  expect([reading.encoding, reading.pack.questions[0].text]).toEqual([encoding, text]);
});
