import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { lines, odsOf, odsRow, outline, read } from '../files.test-support';

const xlsx = (rows, more = {}) => writeXlsx({ sheets: [{ name: 'One', rows, ...more }] });

const BEES = 'Who makes honey? | Bees | Ants | Moths';
const ICE = 'What is ice? | Water | Salt | Glass';

describe('the same two questions', () => {
  const keyed = (header, first, second) =>
    lines(header, `Who makes honey?,Ants,Bees,Moths,${first}`, `What is ice?,Salt,Glass,Water,${second}`);
  const rightFirst = (header) =>
    lines(header, 'Who makes honey?,Bees,Ants,Moths', 'What is ice?,Water,Salt,Glass');

  test.each([
    ['Question,A,B,C,Answer', 'B', 'C'],
    ['prompt,optionA,optionB,optionC,correctOption', 'optionB', 'Option C'],
    ['QUESTION,CHOICE_1,CHOICE_2,CHOICE_3,KEY', '2', '3'],
    ['question,answer1,answer2,answer3,correct', '2.0', '3.0'],
    ['Pregunta,Opción 1,Opción 2,Opción 3,Respuesta', 'bees', 'Water'],
    ['Frage,Antwort A,Antwort B,Antwort C,Lösung', '(b)', 'c) Water'],
    ['Frage,Feld1,Feld2,Feld3,Richtig (0-2)', '1', '2'],
    ['Énoncé,Proposition 1,Proposition 2,Proposition 3,Bonne réponse', 'B', 'C'],
    ['Pergunta,Alternativa A,Alternativa B,Alternativa C,Gabarito', 'B', 'C'],
    ['题目,选项A,选项B,选项C,正确答案', 'Ｂ', 'Ｃ'],
    ['Kysymys,Vaihtoehto 1,Vaihtoehto 2,Vaihtoehto 3,Oikea', 'B', 'C'],
    ['Вопрос,Вариант 1,Вариант 2,Вариант 3,Правильный ответ', '2', '3'],
    ['Question,Options,,,Answer', 'B', 'C'],
    ['', 'B', 'C'],
    ['', 'Bees', 'Water'],
  ])('under "%s", with the keys %s and %s', async (header, first, second) => {
    expect(await outline(keyed(header, first, second))).toEqual([BEES, ICE]);
  });

  test.each([
    'Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)',
    'Gimkit Spreadsheet Import Template,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2',
    'Pregunta,Respuesta correcta,Respuesta incorrecta,Respuesta incorrecta',
    'Frage,Richtige Antwort,Falsche Antwort 1,Falsche Antwort 2',
    'Question,Réponse,Mauvaise réponse 1,Mauvaise réponse 2',
    'Question,Answer,Option 2,Option 3',
    'Вопрос,Правильный ответ,Неправильный ответ 1,Неправильный ответ 2',
    '問題,正確答案,錯誤答案1,錯誤答案2',
  ])('with the right answer in its own column, under %j', async (header) => {
    expect(await outline(rightFirst(header))).toEqual([BEES, ICE]);
  });

  test.each([
    ['"Ants,Bees,Moths"', '"Salt,Glass,Water"'],
    ['Ants|Bees|Moths', 'Salt|Glass|Water'],
    ['"A. Ants\nB. Bees\nC. Moths"', '"A. Salt\nB. Glass\nC. Water"'],
    ['a) Ants b) Bees c) Moths', 'a) Salt b) Glass c) Water'],
    ['"[""A. Ants"", ""B. Bees"", ""C. Moths""]"', `"['Salt', 'Glass', 'Water']"`],
  ])('with the choices in one cell, as %j', async (first, second) => {
    const rows = [`Who makes honey?,${first},B`, `What is ice?,${second},C`];
    expect(await outline(lines('text,options,answer', ...rows))).toEqual([BEES, ICE]);
    expect(await outline(lines(...rows))).toEqual([BEES, ICE]);
  });

  test('among ids, levels, points and seconds', async () => {
    const sheet = lines(
      'Question No.,Level,Question,Incorrect 1,Correct,Incorrect 2,Points,Seconds',
      '1,3,Who makes honey?,Ants,Bees,Moths,1,2',
      '2,1,What is ice?,Salt,Water,Glass,3,1',
    );
    expect(await outline(sheet)).toEqual([BEES, ICE]);
  });

  test('with a space after each comma, and quotes after those', async () => {
    const sheet = lines('Question, A, B, Key', '"Well, who?", "Ants, too", Bees, B');
    expect(await outline(sheet)).toEqual(['Well, who? | Bees | Ants, too']);
  });

  test('from Kahoot', async () => {
    const answers = [1, 2, 3, 4].map((number) => `Answer ${number} - max 75 characters`);
    const rows = [
      [],
      ...Array(5).fill([null, 'Add your questions and answers below, and mark the correct ones.']),
      [],
      [
        null,
        'Question - max 120 characters',
        ...answers,
        'Time limit (sec) – 5, 10',
        'Correct answer(s) - one or more',
      ],
      [1, 'Who makes honey?', 'Ants', 'Bees', 'Moths', null, 5, 2],
      [2, 'Which are cold?', 'Ice', 'Fire', 'Snow', null, 5, '1,3'],
      [3, 'What is ice?', 'Water', 'Salt', 'Glass', null, 5, 1],
      ...Array.from({ length: 97 }, (_, row) => [row + 4, null, null, null, null, null, 20]),
    ];
    expect(await outline(await xlsx(rows))).toEqual([BEES, ICE, 'Row 10: severalRight']);
  });

  test('from Quizizz', async () => {
    const options = (words) => [1, 2, 3, 4, 5].map((number) => `${words} ${number}\n\n(optional)`);
    const rows = [
      ['Question Text', 'Question Type', ...options('Option'), 'Correct Answer', 'Time in seconds'],
      [
        'Text of the question\n(required)',
        'Its kind',
        ...options('Text for option'),
        'From 1 to 5',
        'How long',
      ],
      ['Who makes honey?', 'Multiple Choice', 'Ants', null, null, 'Moths', 'Bees', 5, 30],
      ['Describe a bee.', 'Open-Ended', null, null, null, null, null, null, 30],
      ['A bee has __ legs', 'Fill-in-the-Blank', 'six', '6', null, null, null, null, 30],
    ];
    expect(await outline(await xlsx(rows))).toEqual([BEES, 'Row 4: essay', 'Row 5: typed']);
  });

  test('from Blooket', async () => {
    const top = lines(
      '"Blooket\nImport Template",,,,,,,',
      'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Correct Answer(s)\n(Only the #)",Time Limit,',
    );
    const typed = '2,9 + 9,18,eighteen,,,20,typing';
    expect(await outline(lines(top, '1,Who makes honey?,Ants,Bees,Moths,2,3,', typed))).toEqual([
      BEES,
      '9 + 9 | 18',
    ]);
    expect(await outline(lines(top, typed, '3,,,,,,,'))).toEqual(['9 + 9 | 18']);
  });
});

describe('the key', () => {
  const sums = (...keys) =>
    lines('Question,A,B,C,D,Answer', ...keys.map((key, row) => `Sum ${row}?,3,1,2,7,${key}`));
  const rights = async (sheet, guidance) =>
    (await read(sheet, guidance)).pack.questions.map(({ right }) => right);

  test('is decided for the whole column', async () => {
    expect(await rights(sums(2, 7))).toEqual(['2', '7']);
    expect(await rights(sums(2, 4))).toEqual(['1', '7']);
    expect(await rights(sums(2, 0))).toEqual(['2', '3']);
  });

  test('is asked for when it may be the text or the position', async () => {
    const { pack, doubts } = await read(sums(2, 3));
    expect(pack.questions).toEqual([]);
    expect(doubts).toEqual([
      {
        about: 'key',
        example: 'Sum 0?',
        offers: [
          { key: 'text', answer: '2', choices: ['3', '1', '2', '7'], right: [2] },
          { key: 'position', answer: '1', choices: ['3', '1', '2', '7'], right: [1] },
        ],
        reason: { id: 'packDoubt.twoKeys', values: { key: '2', one: '2', other: '1' } },
      },
    ]);
    expect(await rights(sums(2, 3), { key: 'text' })).toEqual(['2', '3']);
    expect(await rights(sums(2, 3), { key: 'position' })).toEqual(['1', '2']);
    expect(await rights(sums(2, 3), { key: 'position-from-0' })).toEqual(['2', '7']);
  });

  test.each([
    ['a letter or the text', 'twoKeys', 'Question,1,2,3,Answer\nWhich vitamin?,C,A,B,A', 'text', 'A'],
    [
      'an index from 0 or 1',
      'twoKeys',
      'Question,A,B,C,correctIndex\nWho?,Ants,Bees,Moths,1',
      'position',
      'Ants',
    ],
    [
      'a position or the answer',
      'twoKeys',
      'Question,Answer,Option 1,Option 2\n1+1,2,5,6\n4+5,9,7,8',
      'first',
      '2',
    ],
    ['missing', 'noKey', 'Question,A,B,C,Points\nWho?,Bees,Ants,Moths,2', 'first', 'Bees'],
    ['missing, with no header', 'noKey', 'Who?,Bees,Ants,10\nWhat?,Water,Salt,20', 'first', 'Bees'],
    ['a level', 'keyOrPoints', 'Who?,Bees,Ants,Moths,1\nWhat?,Water,Salt,Glass,2', 'first', 'Bees'],
    ['a round', 'keyOrPoints', 'Question,A,B,Round\nWho?,Ants,Bees,2\nWhat?,Ice,Salt,1', 'position', 'Bees'],
    ['a difficulty', 'keyOrPoints', 'Who?,Ants,Moths,Bees,3\nWhat?,Water,Salt,Glass,1', 'position', 'Bees'],
    ['counted from 0', 'twoKeys', 'Question,A,B,C,Answer\nWho?,Ants,Bees,Moths,1', 'position-from-0', 'Bees'],
    ['a sum counted from 0', 'twoKeys', 'Question,A,B,C,Answer\n1 + 1?,1,2,3,1', 'position-from-0', '2'],
    ['a group', 'keyOrPoints', 'Question,1,2,Team\nWho?,Bees,Ants,A\nWhat?,Ice,Salt,B', 'first', 'Bees'],
    ['one column out', 'whichChoices', 'Who?,Ants,Bees,Moths,B\nWhat?,Water,Salt,Glass,A', 'letter', 'Bees'],
    ['in other words', 'keysFitNothing', 'Question,A,B,Answer\nWho?,Ants,Moths,Bees', 'first', 'Bees'],
  ])('is asked for when it may be %s', async (_, doubt, sheet, key, right) => {
    const { pack, doubts } = await read(sheet);
    expect(pack.questions).toEqual([]);
    expect(doubts).toMatchObject([{ reason: { id: `packDoubt.${doubt}` } }]);
    expect(doubts[0].offers).toContainEqual(expect.objectContaining({ key, answer: right }));
    expect((await rights(sheet, { key }))[0]).toBe(right);
  });

  test('is not asked for when both readings agree', async () => {
    expect(await rights('Question,A,B,C,Answer\nHalf of 6?,1,2,3,3')).toEqual(['3']);
  });

  test('goes by the headings, where the choices stand in another order', async () => {
    expect(await outline('Answer,C,B,A,Question\nA,Moths,Ants,Bees,Who makes honey?')).toEqual([BEES]);
  });

  test('is never the time, though its own column is empty', async () => {
    expect(await outline('Question,A,B,Correct,Time\nWho?,Ants,Bees,,2')).toEqual(['Row 2: noKey']);
  });
});

test('one bad row never costs the others', async () => {
  const sheet = lines(
    'Question,A,B,C,D,Answer',
    'Who makes honey?,Ants,,Bees,Moths,C',
    'Blank?,x,,y,z,B',
    '',
    'Nowhere?,x,y,,,Q',
    ',x,y,,,A',
    'Two?,x,y,z,,A and C',
    'A comma, unquoted?,x,y,z,w,A',
    '"Stray quote?,x,y,,,A',
    'Question,A,B,C,D,Answer',
    'What is ice?,Water,Salt,Glass,Salt,A',
  );
  expect(await outline(sheet)).toEqual([
    BEES,
    '"Stray quote? | x | y',
    ICE,
    'Row 3: keyAtBlank',
    'Row 5: keyFitsNothing',
    'Row 6: noText',
    'Row 7: severalRight',
    'Row 8: extraCells',
  ]);
});

test('a question is not lost for looking like a header', async () => {
  const statements = ['A stem is green,True,False,A', 'Ice sinks,True,False,B', 'Bees fly,True,False,A'];
  expect(await outline(lines(...statements))).toEqual([
    'A stem is green | True | False',
    'Ice sinks | False | True',
    'Bees fly | True | False',
  ]);
  const opposites = ['up\tdown', 'in\tout', 'hot\tcold', 'front\tback'];
  expect(await outline(lines(...opposites))).toEqual(opposites.map((pair) => pair.replace('\t', ' | ')));
  expect(await outline(lines(...opposites.toReversed().toSpliced(0, 0, 'day\tnight')))).toContain(
    'Row 1: aboveHeader',
  );
  expect(await outline('Question,A,B,Answer\nSample question,Choice A,Choice B,B')).toEqual([
    'Sample question | Choice B | Choice A',
  ]);
});

test('eight choices are kept, and nine are too many', async () => {
  const sheet = lines('Question,Options,Answer', 'Eight?,s|t|u|v|w|x|y|z,z', 'Nine?,r|s|t|u|v|w|x|y|z,z');
  expect(await outline(sheet)).toEqual(['Eight? | z | s | t | u | v | w | x | y', 'Row 3: tooManyChoices']);
});

test('explanations, difficulties, pictures and the order of true and false are kept', async () => {
  const { pack, flagged } = await read(
    lines(
      'Question,A,B,Answer,Explanation,Level,Image',
      'Bats are birds.,True,False,B,They are mammals.,1,',
      'Whose flag?,Peru,Mali,A,,8,flag.png',
      'Ice floats.,,,TRUE,,15,none',
    ),
  );
  expect(pack.questions).toEqual([
    {
      text: 'Bats are birds.',
      right: 'False',
      wrong: ['True'],
      rightPlace: 1,
      explanation: 'They are mammals.',
      difficulty: 'easy',
    },
    { text: 'Whose flag?', needsPicture: true, right: 'Peru', wrong: ['Mali'], difficulty: 'medium' },
    { text: 'Ice floats.', right: 'True', wrong: ['False'], rightPlace: 0, difficulty: 'hard' },
  ]);
  expect(flagged).toMatchObject([{ question: 1, reason: { id: 'packFlag.picture' } }]);
});

describe('a cell is taken as it is shown', () => {
  const header = ['Question', 'Correct', 'Wrong 1', 'Wrong 2', 'Wrong 3', 'Wrong 4'];

  test('in xlsx', async () => {
    const formats = ['0%', '# ?/?', '0.00'].map((numFmt, at) => [`1,${at + 1}`, { style: { numFmt } }]);
    const power = { richText: [{ text: '10' }, { text: '2', font: { vertAlign: 'superscript' } }] };
    const file = await xlsx([header, ['A quarter?', 0.25, 0.75, 19, 0.1 + 0.2, '102']], {
      cells: new Map([...formats, ['1,5', power]]),
    });
    expect(await outline(file)).toEqual(['A quarter? | 25% | 3/4 | 19.00 | 0.3 | 10²']);
  });

  test('in ods, whose empty cells and rows are only counted', async () => {
    const cell = (value, text) =>
      `<table:table-cell office:value="${value}"><text:p>${text}</text:p></table:table-cell>`;
    const file = odsOf(`<table:table-header-rows>${odsRow(header)}</table:table-header-rows>
      <table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row>
      ${odsRow(['No answer?'])}
      <table:table-row>${cell('', 'A<text:s/>quarter?')}${cell(0.25, '25%')}
        <table:table-cell table:number-columns-repeated="2"/>${cell(0.75, '3/4')}</table:table-row>
      <table:table-row table:number-rows-repeated="1048000">
        <table:table-cell table:style-name="ce1" table:number-columns-repeated="1024"/></table:table-row>`);
    expect(await outline(file)).toEqual(['A quarter? | 25% | 3/4', 'Row 5: noChoices']);
  });
});

describe('pairs', () => {
  test('of sums are parted at the equals sign', async () => {
    expect(await outline('2 + 3 = 5\n4 + 4 = 8', {})).toEqual(['2 + 3 | 5', '4 + 4 | 8', '? separator']);
    expect(await outline('9 - 3 = 6\n4 - 3 = 1', {})).toEqual(['9 - 3 | 6', '4 - 3 | 1', '? separator']);
  });

  test('are not made out of questions that happen to hold a comma', async () => {
    const text = lines('In Spain, what do bees make?', 'In winter, what is ice?', 'At night, who glows?');
    expect((await read(text)).items).toEqual([]);
  });

  const cards = (separator) =>
    [
      ['le chat', 'the cat'],
      ['il/elle', 'he, she'],
      ['le pain', 'bread'],
      ['vrai', 'true'],
    ].map((pair) => pair.join(separator));

  test.each([
    ['\t', []],
    [';', []],
    [',', ['? separatorRepeats']],
    [' - ', ['? separator']],
    ['/////', ['? separator']],
  ])('parted by %j', async (separator, doubts) => {
    const text = lines(...cards(separator));
    expect(await outline(text)).toEqual([...cards(' | '), ...doubts]);
    expect(await outline(text, { separator })).toEqual(cards(' | '));
    expect((await read(text)).format).toBe('pairs');
  });

  test('after their numbers', async () => {
    expect(
      await outline(odsOf(odsRow(['1', 'Legs on a bee?', '6']) + odsRow(['2', 'Its home?', 'A hive']))),
    ).toEqual(['Legs on a bee? | 6', 'Its home? | A hive']);
  });

  test.each([
    ['onlyLetters', 'Question,Answer\nWho?,B'],
    ['unreadColumns', 'Question,Answer,Foil,Trap\nWho?,Bees,Ants,Moths'],
    [
      'rowPerChoice',
      lines('Question,Answer', ...[...'123456'].map((n) => `${n % 2 ? 'Who' : 'What'}?,Choice ${n}`)),
    ],
  ])('are in doubt with %s', async (doubt, sheet) => {
    expect((await outline(sheet)).at(-1)).toBe(`? ${doubt}`);
  });
});

describe('the person can choose', () => {
  test('the header row and the columns', async () => {
    const sheet = lines('Foil;Truth;Riddle;Trap', 'Ants;Bees;Who makes honey?;Moths');
    const guidance = { headerRow: 1, columns: ['choice', 'right', 'question', 'choice'] };
    expect(await outline(sheet, guidance)).toEqual([BEES]);
    const { layout } = await read(sheet, guidance);
    expect(layout).toMatchObject({ separator: ';', headerRow: 1 });
    expect(layout.columns[1]).toEqual({ heading: 'Truth', example: 'Bees', role: 'right' });
  });

  test('the sheet', async () => {
    const header = ['Question', 'Correct', 'Wrong', 'Wrong'];
    const file = await writeXlsx({
      sheets: [
        { name: 'Read me', rows: [['Fill in the next sheet.']] },
        { name: 'Insects', rows: [header, BEES.split(' | ')] },
        { name: 'Matter', rows: [header, ICE.split(' | ')] },
      ],
    });
    expect(await outline(file)).toEqual([BEES, 'Sheet “Matter”: otherSheet', '? sheet']);
    expect((await read(file)).layout).toMatchObject({ sheets: ['Read me', 'Insects', 'Matter'], sheet: 1 });
    expect(await outline(file, { sheet: 2 })).toEqual([ICE]);
  });
});
