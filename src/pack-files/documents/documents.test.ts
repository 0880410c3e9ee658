import { describe, expect, test } from 'vitest';
import { lines, outline, read, refusalOf } from '../files.test-support';
import { isCandidate } from '../reading';
import { BOTH, lettered, quiz } from './two-questions.test-support';

const UNKEYED = lettered();

describe('the right answer is given by', () => {
  test.each([
    ['a star before', (line) => `*${line}`],
    ['a star after', (line) => `${line} *`],
    ['a star on the text', (line) => line.replace(') ', ') *')],
    ['a tick before', (line) => `✔️ ${line}`],
    ['a tick and a word', (line) => `${line} ✅ Correct`],
    ['a box', (line) => `[x] ${line}`],
    ['(correct)', (line) => `${line} (Correct answer)`],
    ['an arrow', (line) => `${line} <-- correct`],
    ['（正确）', (line) => `${line}（正确）`],
    ['bold', (line) => `**${line}**`],
    ['bold text', (line) => line.replace(/ (.*)/, ' **$1**')],
  ])('%s', async (_, mark) => {
    expect(await outline(lettered(mark))).toEqual(BOTH);
  });

  test.each([
    (letter) => [`**Answer:** ${letter}`],
    (letter, text) => [`✅ **Correct answer: ${letter}) ${text}**`],
    (letter, text) => ['', `> Answer: ${letter} – ${text}`.replace('Answer', '**Answer**')],
    (letter, text) => [`The correct answer is ${letter}) ${text}.`],
    (letter) => ['Answer:', letter],
    (letter) => [`(Answer: ${letter})`],
    (letter) => [`**答案：**${letter}`],
    (letter) => [`Đáp án: ${letter}`],
    (letter, text) => [`Oikea vastaus: ${letter}) ${text}`],
    (_, text) => [`Answer: ${text}`],
    (letter) => ['<details><summary>Show</summary>', `**Answer: ${letter}**`, '</details>'],
    (letter, text) => ['', '#### Answer', `${letter}. ${text}`],
    (letter) => [
      '',
      '<details>',
      '<summary>Your answer? (Click to see)</summary>',
      '',
      `### Answer: ${letter}`,
      '</details>',
    ],
    (letter) => ['<details><summary>Show answer</summary>', letter, '</details>'],
    (letter, text) => ['', `✅ **${letter}) ${text}**`],
    (letter) => ['Your answer: A ❌', `Correct answer: ${letter} ✅`],
    (letter) => ['Lời giải', `Chọn ${letter}`],
    (letter) => [`ANS: ${letter}\tPTS: 1`],
    (letter) => [`**Answer:** ${letter}`, '', '**Explanation:**', '1. Read it.', '2. Think.', '3. Choose.'],
    (letter) => [`#### Answer: ${letter}`, '', 'Steps:', '', '1. Read it.', '2. Think.'],
    (letter) => [letter],
    (letter, text) => ['', '### ✅ Correct Answer', '', `**${letter}. ${text}**`],
  ])('a key line, %#', async (after) => {
    expect(await outline(lettered(undefined, after))).toEqual(BOTH);
  });

  test.each([
    'Answer key\n1. B\n2. C',
    'Answers: 1-B, 2-C',
    'ANSWERS\n1.b 2.c',
    '1) B\n2) C',
    'Vastaukset\n1. B\n2. C',
    'Vastaukset\n1. Bees\n2. Water',
    '参考答案\n1-2 BC',
    '---\n\n### ✅ Answer Key\n\n1. **B) Bees**\n2. **C) Water**\n\nWould you like more questions?',
    '**Answers**\nQ1: B\n\nQ2: C',
    'Answer key\n1. Who makes honey?\nAnswer: B) Bees\n2. What is ice?\nAnswer: C) Water',
    '| Question | Answer |\n|---|---|\n| 1 | Bees |\n| 2 | Water |',
    '| No. | 1 | 2 |\n|---|---|---|\n| Key | B | C |',
    '| Q | Your answer | Correct answer |\n|---|---|---|\n| 1 | A | B |\n| 2 | A | C |',
    '| 1 | B | 2 | C |\n|---|---|---|---|',
  ])('a list at the end: %j', async (list) => {
    expect(await outline(lines(UNKEYED, list))).toEqual(BOTH);
  });

  test('a letter in brackets, which is then taken out', async () => {
    const text = quiz((number, asked, choices, right) =>
      lines(
        `${number}、${asked}（ ${'ABC'[right]} ）`,
        choices.map((choice, at) => `${'ABC'[at]}、${choice}`).join('  '),
      ),
    );
    expect(await outline(text)).toEqual(BOTH.map((line) => line.replace('?', '?（ ）')));
  });

  test('the teacher’s copy, after the pupils’', async () => {
    expect(
      await outline(
        lines(
          UNKEYED,
          '## Teacher’s copy',
          '',
          lettered((line) => `**${line}**`),
        ),
      ),
    ).toEqual(BOTH);
  });
});

describe('choices may be', () => {
  const each = (write) => (choices, right) => choices.map((choice, at) => write(choice, at, at === right));
  test.each([
    [
      'on one line',
      (choices, right) => [`(a) ${choices[0]} (b) ${choices[1]} (c) ${choices[2]}`, `Ans. ${'abc'[right]}`],
    ],
    [
      'in two columns',
      (choices, right) => [
        `A. ${choices[0]}\tC. ${choices[2]}`,
        `B. ${choices[1]}`,
        `Answer: ${'ABC'[right]}`,
      ],
    ],
    ['bullets', (choices, right) => [...choices.map((choice) => `• ${choice}`), `Answer: ${choices[right]}`]],
    ['bullets with one in bold', each((choice, _, isRight) => (isRight ? `* **${choice}**` : `* ${choice}`))],
    ['pluses and minuses', each((choice, _, isRight) => `${isRight ? '+' : '-'} ${choice}`)],
    ['boxes', each((choice, _, isRight) => `${isRight ? '☒' : '☐'} ${choice}`)],
    [
      'numbered',
      (choices, right) => [...choices.map((choice, at) => `${at + 1}) ${choice}`), `Ответ: ${right + 1}`],
    ],
    [
      'numbered like the questions',
      each((choice, at, isRight) => `${at + 1}. ${choice}${isRight ? ' ✓' : ''}`),
    ],
    [
      'in Cyrillic',
      (choices, right) => [
        ...choices.map((choice, at) => `${'абв'[at]}) ${choice}`),
        `Ответ: ${'АБВ'[right]}`,
      ],
    ],
    [
      'circled',
      (choices, right) => [
        choices.map((choice, at) => `${'①②③'[at]} ${choice}`).join(' '),
        `정답: ${'①②③'[right]}`,
      ],
    ],
    [
      'lettered with no stop',
      (choices, right) => [
        ...choices.map((choice, at) => `${'ABC'[at]} ${choice}`),
        'Page 1 of 2',
        `Answer: ${'ABC'[right]}`,
      ],
    ],
    [
      'numbered on one line',
      (choices, right) => [
        choices.map((choice, at) => `(${at + 1}) ${choice}`).join(' '),
        `Ans. (${right + 1})`,
      ],
    ],
    ['beside brackets', each((choice, at, isRight) => `${'abc'[at]}) ( ${isRight ? 'X' : ''} ) ${choice}`)],
    [
      'lettered with a dash',
      (choices, right) => [
        'Options:',
        ...choices.map((choice, at) => `${'ABC'[at]}${[' - ', '- ', '-'][at]}${choice}`),
        'ABC'[right],
      ],
    ],
    [
      'lettered after a word',
      (choices, right) => [
        ...choices.map((choice, at) => `Answer ${'ABC'[at]}: ${choice}`),
        `Correct Answer: ${'ABC'[right]}`,
      ],
    ],
    ['bare lines', (choices, right) => [...choices, `Answer: ${choices[right]}`]],
  ])('%s', async (_, write) => {
    expect(
      await outline(
        quiz((number, text, choices, right) => lines(`${number}. ${text}`, ...write(choices, right))),
      ),
    ).toEqual(BOTH);
  });

  test('on the question’s own line, with the key', async () => {
    const text = quiz(
      (number, asked, [a, b, c], right) =>
        `${number}. ${asked} a) ${a}, b) ${b}, c) ${c} Answer: ${'abc'[right]}`,
    );
    expect(await outline(text)).toEqual(BOTH);
  });

  test('under headings, with no numbers', async () => {
    const text = quiz((_, asked, choices, right) =>
      lines(
        `### ${asked}`,
        '',
        ...choices.map((choice, at) => `- [${at === right ? 'x' : ' '}] ${choice}`),
        '',
      ),
    );
    expect(await outline(`# Nature\n\n${text}`)).toEqual(BOTH);
  });

  test('columns of a table', async () => {
    const rows = quiz(
      (number, text, choices, right) =>
        `| ${number} | ${text} | ${choices.with(right, `**${choices[right]}**`).join(' | ')} |`,
    );
    expect(
      await outline(lines('Here you go:', '', '| # | Question | A | B | C |', '|-|-|-|-|-|', rows)),
    ).toEqual(BOTH);
  });
});

describe('no answer is ticked', () => {
  const ticks = async (text) => (await read(text)).items.filter(isCandidate).map(({ right }) => right);

  test('with no key, though the questions are kept whole', async () => {
    expect((await read(UNKEYED)).items).toMatchObject([
      { text: 'Who makes honey?', choices: ['Ants', 'Bees', 'Moths'], right: null },
      { text: 'What is ice?', choices: ['Salt', 'Glass', 'Water'], right: null },
    ]);
  });

  test.each([
    ['a key’s letter and words disagree', lettered(undefined, (_, text) => [`Answer: A) ${text}`])],
    [
      'a key and a tick disagree',
      lettered(
        (line) => `${line} ✓`,
        () => ['Answer: A'],
      ),
    ],
    [
      'a key line and the list disagree',
      lines(
        lettered(undefined, () => ['Answer: A']),
        'Key\n1. B\n2. C',
      ),
    ],
    ['two lists disagree', lines(UNKEYED, 'Version 1\n1. B\n2. C\nVersion 2\n1. A\n2. A')],
    [
      'a table has two versions',
      lines(UNKEYED, '| Q | Test 1 | Test 2 |\n|-|-|-|\n| 1 | B | A |\n| 2 | C | A |'),
    ],
    [
      'a table has two versions across',
      lines(UNKEYED, '| Q | 1 | 2 |\n|-|-|-|\n| Odd | B | C |\n| Even | A | A |'),
    ],
    ['the key is a space to write in', lettered(undefined, () => ['Answer: ________'])],
    ['the key is in another alphabet', lettered(undefined, () => ['Ответ: В'])],
    ['the key is a number, and the choices are lettered', lettered(undefined, () => ['Answer: 2'])],
    ['the line is a level', lettered(undefined, () => ['Level: A'])],
    [
      'the key goes on to a second choice',
      lettered(undefined, (letter, text) => [
        'Answers:',
        `${letter}) ${text}`,
        `A) ${letter === 'B' ? 'Ants' : 'Salt'}`,
      ]),
    ],
    ['only a word is bold', lettered((line) => `${line} **too**`)],
    ['every choice is bold', UNKEYED.replace(/^[A-C].*/gm, '**$&**')],
    ['two choices are bold', UNKEYED.replace(/^[AB].*/gm, '**$&**')],
  ])('where %s', async (_, text) => {
    expect(await ticks(text)).toEqual([null, null]);
  });

  test('where a key may be a letter or a choice’s text, and the other keys are text', async () => {
    const text = 'Who?\nA) Ants\nB) Bees\nAnswer: Bees\n\nWhich came first?\nA) C\nB) Java\nC) Go\nAnswer: C';
    expect(await ticks(text)).toEqual([1, null]);
  });

  test('where one choice in a whole quiz is bold, or has a star', async () => {
    const more = '3. What reads a pointer?\nA) &p\nB) ';
    expect(await ticks(`${UNKEYED}\n${more}**p.value**`)).toEqual([null, null, null]);
    expect((await read(`${UNKEYED}\n${more}*p`)).items[2]).toMatchObject({
      choices: ['&p', '*p'],
      right: null,
    });
  });

  test('where the numbers start again, and the list does not say which round it is for', async () => {
    expect(await ticks(lines(UNKEYED, UNKEYED.replaceAll('?', ' now?'), 'Answers\n1. B\n2. C'))).toEqual([
      null,
      null,
      null,
      null,
    ]);
  });

  test('from the key of a question whose choices are missing', async () => {
    expect(await outline('Who?\nA. Ants\nB. Bees\n\nWhat is ice?\nAnswer: A')).toEqual([
      'Line 1: noKey',
      'Line 5: noChoices',
    ]);
  });
});

test('each round has its own list of keys, after it or at the end', async () => {
  const second = UNKEYED.replaceAll('?', ' now?');
  const [keys, otherKeys] = ['1. B\n2. C', '1. A\n2. B'];
  for (const text of [
    lines('Round 1', UNKEYED, 'Answers', keys, '', 'Round 2', second, 'Answers', otherKeys),
    lines(
      '## Round 1',
      UNKEYED,
      '## Round 2',
      second,
      '## Answers',
      '### Round 1',
      keys,
      '### Round 2',
      otherKeys,
    ),
  ]) {
    expect((await read(text)).pack.questions.map(({ right }) => right)).toEqual([
      'Bees',
      'Water',
      'Ants',
      'Glass',
    ]);
  }
});

test('keys in rows are matched past numbered instructions', async () => {
  const third = '3. Who glows?\nA) Fireflies\nB) Ants';
  const text = lines(
    '1. Use a pen.',
    '2. Do not talk.',
    '',
    UNKEYED,
    third,
    'ĐÁP ÁN',
    'Câu\t1\t2\t3',
    'Đáp án\tB\tC\tA',
  );
  expect((await read(text)).pack.questions.map(({ right }) => right)).toEqual(['Bees', 'Water', 'Fireflies']);
});

test('explanations come from a key’s line, from under it, and from the list', async () => {
  const explanations = async (text) =>
    (await read(text)).pack.questions.map(({ explanation }) => explanation);
  const expected = ['In a hive.', 'It is frozen.'];
  expect(
    await explanations(lines(UNKEYED, 'Answers\n1. B) Bees – In a hive.\n2. C\nExplanation: It is frozen.')),
  ).toEqual(expected);
  expect(
    await explanations(
      lines(UNKEYED, 'Answers\n1. B\n2. C\n\nExplanations\n1. B. In a hive.\n2. C. It is frozen.'),
    ),
  ).toEqual(expected);
  const why = ['', '**Explanation:**', '- A) Ants do not.', '- C) Nor do moths.'];
  const [first] = (await read(lettered(undefined, (letter) => [`**Answer: ${letter}**`, ...why]))).items;
  expect(first).toMatchObject({
    choices: ['Ants', 'Bees', 'Moths'],
    right: 1,
    explanation: expect.stringContaining('Nor do moths.'),
  });
});

test.each([
  '1. Ice floats.\nAnswer: True\n2. Bats are birds.\nAnswer: false',
  '1. Ice floats.\nAnswer: ✓\n2. Bats are birds.\nAnswer: ✗',
  '1. Ice floats. (T)\n2. Bats are birds. (F)',
  'True or false:\n1. Ice floats.\n2. Bats are birds.\n\nAnswers:\n1. True\n2. False, they are mammals',
  'Ice floats.\nAnswer: True\n\nBats are birds.\nAnswer: False',
])('true or false needs no choices: %j', async (text) => {
  expect(await outline(text)).toEqual(['Ice floats. | True | False', 'Bats are birds. | False | True']);
});

test('a pub quiz with its answers at the end gives pairs', async () => {
  const text =
    '1. Who makes honey?\n2. What is ice?\n3. Who glows?\n\nAnswers\n1. Bees\n2. Water\n3. Fireflies';
  expect(await outline(text)).toEqual([
    'Who makes honey? | Bees',
    'What is ice? | Water',
    'Who glows? | Fireflies',
  ]);
  expect(await outline('Q: Who makes honey?\nA: Bees\n\nQ: What is ice?\nA: Water')).toEqual([
    'Who makes honey? | Bees',
    'What is ice? | Water',
  ]);
});

test('short choices may share a line', async () => {
  expect(await outline('1. 1+1=?\nA.1 B.2 C.3\n答案：B')).toEqual(['1+1=? | 2 | 1 | 3']);
  expect(await outline('1. Salt ___ pepper.\nA. but B. and C. or\nAnswer: B')).toEqual([
    'Salt ___ pepper. | and | but | or',
  ]);
  expect(await outline('1. Do (a) and (b) agree?\n- [x] Yes\n- [ ] No')).toEqual([
    'Do (a) and (b) agree? | Yes | No',
  ]);
});

test('a tick takes nothing else with it', async () => {
  expect(await outline('Which is a call?\nA. main() ✅\nB. main')).toEqual([
    'Which is a call? | main() | main',
  ]);
  expect(await outline('Which is a call?\nA. main() (✓)\nB. main')).toEqual([
    'Which is a call? | main() | main',
  ]);
});

test('named fields are not taken for pairs', async () => {
  const fields = quiz((id, text, choices, right) =>
    lines(
      `Question: ${text}`,
      ...choices.map((choice, at) => `Answer ${'ABC'[at]}: ${choice}`),
      `Correct Answer: ${'ABC'[right]}`,
      '',
    ),
  );
  expect(await outline(fields)).toEqual(BOTH);
  expect((await read('Who?\nOPTION:Ants\nOPTION:Moths\nSOLUTION:Bees')).pack.questions).toEqual([]);
});

test('a file inside a chatbot’s block of code is read as that file', async () => {
  const rows = quiz((_, text, choices, right) => [text, ...choices, 'ABC'[right]].join());
  expect(
    await outline(
      lines('Here is the CSV:', '```csv', 'Question,A,B,C,Answer', rows, '```', 'Anything else?'),
    ),
  ).toEqual(BOTH);
});

test('statements inside a question are not its choices', async () => {
  const text =
    '1. Of these:\na. Ice floats\nb. Bats are birds\nwhich is true?\nA. The first\nB. The second\nAnswer: A';
  expect(await outline(text)).toEqual([
    'Of these:\na. Ice floats\nb. Bats are birds\nwhich is true? | The first | The second',
  ]);
});

test('a numbered document keeps its order, however long it is', async () => {
  const questions = (label) =>
    Array.from({ length: 20 }, (_, at) => `${label(at + 1)}Is it ${at}?\n*A. Yes\nB. No\n`).join('\n');
  expect((await read(questions((number) => `${number}. `))).order).toBe('keep');
  expect((await read(questions(() => ''))).order).toBe('shuffle');
});

test('a text that is mostly something else says so', async () => {
  const essay = Array.from({ length: 12 }, (_, at) => `${at + 3}. Write about topic ${at} in your own words`);
  expect(
    (
      await outline(
        lines(
          lettered((line) => `*${line}`),
          ...essay,
        ),
      )
    ).at(-1),
  ).toBe('? mostUnread');
  expect(await refusalOf(lines(...essay))).toContain('not understood');
});
