import { describe, expect, test } from 'vitest';
import { read } from '../files.test-support';
import { dataAddressOf, htmlOf, markdownOf, placesIn, tableOf, wordOf } from './illustrated.test-support';

const CHOICES = ['A. Ant', '*B. Bee'];
const plain = (number) => [`${number}. Who makes honey?`, ...CHOICES];
const pointing = (number, words = 'In the diagram, what is X?') => [`${number}. ${words}`, ...CHOICES];
const questionsIn = async (contents) => (await read(contents)).pack.questions;

describe.each([
  ['Word', wordOf],
  ['Markdown', markdownOf],
  ['HTML', htmlOf],
])('in %s, a picture', (_, write) => {
  test.each([
    ['in the question’s line', [...plain(1), '2. Who? {1}', ...CHOICES, ...plain(3)], '-, 1, -'],
    ['above the choices', ['1. Who?', '', '{1}', '', ...CHOICES, ...plain(2)], '1, -'],
    ['above the key', ['1. Who?', 'A. Ant', 'B. Bee', '{1}', 'Answer: B', ...plain(2)], '1, -'],
    [
      'above a blank to write in',
      ['1. How far?', '{1}', 'Answer: ____ m', ...plain(2), 'Answers', '1. 5', '2. B'],
      '1, -',
    ],
    ['after the question that points at it', [...pointing(1), '{1}', ...plain(2)], '1, -'],
    ['before the question that points at it', [...plain(1), '{1}', ...pointing(2)], '-, 1'],
    ['before each question', [1, 2, 3].flatMap((at) => [`{${at}}`, ...plain(at)]), '1, 2, 3'],
    ['after each question', [1, 2, 3].flatMap((at) => [...pointing(at), `{${at}}`]), '1, 2, 3'],
    [
      'before each of some questions with no numbers',
      [1, 2].flatMap((at) => [`{${at}}`, 'Which flag is this?', ...CHOICES, '']),
      '1, 2',
    ],
    [
      'on the side that blank lines show',
      [...plain(1), '', '{1}', ...plain(2), '', '{2}', ...plain(3)],
      '-, 1, 2',
    ],
    [
      'on the side that words show elsewhere',
      [
        ...plain(1),
        '{1}',
        ...pointing(2),
        ...plain(3),
        '{2}',
        ...pointing(4),
        ...plain(5),
        '{3}',
        ...plain(6),
      ],
      '-, 1, -, 2, -, 3',
    ],
    ['that could be either question’s', [...plain(1), '{1}', ...plain(2)], '1 whosePicture, -'],
    [
      'on each side of a question',
      [...plain(1), '{1}', ...pointing(2), '{2}', ...plain(3)],
      '1 whosePicture, 2 whosePicture, -',
    ],
    [
      'that two questions point at',
      [...pointing(1), '{1}', ...pointing(2)],
      '1 whosePicture, 1 whosePicture',
    ],
    [
      'that the next question may also mean',
      ['1. Who? {1}', ...CHOICES, ...pointing(2, 'In the diagram above, who?')],
      '1, 1 whosePicture',
    ],
    [
      'after each explanation',
      [1, 2].flatMap((at) => [...plain(at), 'Explanation: They do.', `{${at}}`]),
      '1 whosePicture, 2 whosePicture',
    ],
    ['inside an explanation', [...plain(1), 'Explanation: See. {1}', ...plain(2)], '-, ownerlessPicture, -'],
    [
      'among the keys at the end',
      [...plain(1), ...plain(2), 'Answers', '1. B', '{1}', '2. B'],
      '-, -, ownerlessPicture',
    ],
    ['above the title', ['{9}', 'Hill School', '', ...plain(1), '{9}', ...pointing(2)], '-, needed'],
    ['in the title', ['# {9} Hill School', ...plain(1), ...plain(2)], '-, -'],
    ['under the title', ['# Hill School', '{9}', ...plain(1), ...plain(2)], '9 whosePicture, -'],
    ['as each of some bullets', ['1. Who?', '•{1}', '•{2}', 'Answer: B', ...plain(2)], 'pictureChoices, -'],
    ['that a sentence introduces', [...plain(1), '', 'Study the map.', '{1}', ...plain(2)], '-, 1'],
    [
      'that a sentence describes',
      [...plain(1), '', 'The graph shows a trip.', '{1}', ...plain(2)],
      '-, 1 whosePicture',
    ],
    ['used as a bullet', ['1. Who?', '{9}A. Ant', '{9}*B. Bee', ...plain(2)], '-, -'],
    [
      'for questions 2 and 3',
      [...plain(1), 'Use the map to answer questions 2 and 3.', '{1}', ...plain(2), ...plain(3), ...plain(4)],
      '-, 1, 1, -',
    ],
    [
      'for questions 2 to 4',
      [...plain(1), '{1}', '读图，回答2～4题。', ...[2, 3, 4, 5].flatMap(plain)],
      '-, 1, 1, 1, -',
    ],
    [
      'for the next two questions',
      ['Use the graph for the next two questions.', '{1}', ...[1, 2, 3].flatMap(plain)],
      '1, 1, -',
    ],
    [
      'inside the first question that shares it',
      ['Questions 1-2 refer to the map below.', '1. Who?', '{1}', ...CHOICES, ...plain(2)],
      '1, 1',
    ],
    [
      'that is missing for the questions that share it',
      ['Questions 1-2 refer to the map.', ...plain(1), ...plain(2), '3. Who? {1}', ...CHOICES],
      'needed, needed, 1',
    ],
    [
      'named by its caption, wherever it is',
      [
        ...pointing(1, 'What is X in Fig. 2?'),
        ...pointing(2, 'Figure 1 shows what?'),
        ...pointing(3, 'And Y in Figure 2?'),
        '{1}',
        'Figure 1',
        '{2}',
        'Figure 2',
      ],
      '2, 1, 2',
    ],
    ['with another in the same question', ['1. Who? {1}', '{2}', ...CHOICES], '1 morePictures'],
    ['as each choice', ['1. Who?', 'A. {1}', '*B. {2}', ...plain(2)], 'pictureChoices, -'],
    [
      'as each choice on one line',
      ['1. Who?', 'A. {1}  B. {2}', 'Answer: B', ...plain(2)],
      'pictureChoices, -',
    ],
    ['under each letter', ['1. Who?', 'A.', '{1}', 'B.', '{2}', ...plain(2)], 'pictureChoices, -'],
    [
      'under each choice’s words',
      ['1. Who?', 'A. Ant', '{1}', '*B. Bee', '{2}', 'C. Moth', '{3}', ...plain(2)],
      '- picturesInChoices, -',
    ],
    [
      'in the pupils’ copy and the teacher’s',
      [
        '1. Who? {1}',
        'A. Ant',
        'B. Bee',
        '2. Who? {2}',
        'A. Ant',
        'B. Bee',
        '# Teacher',
        '1. Who? {1}',
        ...CHOICES,
      ],
      '2, 1',
    ],
  ])('%s', async (_, lines, places) => {
    expect(await placesIn(write(lines))).toBe(places);
  });
});

test.each([
  ['under', ['{1}', 'Figure 1: A hive']],
  ['under a bullet with', ['•{1}', 'Figure 1: A hive']],
  ['over', ['Figure 1: A hive', '{1}']],
  ['beside', ['{1}Figure 1: A hive']],
  ['in a table with', [tableOf(['{1}'], ['Figure 1: A hive'])]],
])('a caption %s its picture describes it, and is no choice', async (_, figure) => {
  expect(
    await questionsIn(wordOf(['1. Who lives here?', ...figure, 'Ants', 'Bees', 'Answer: Bees'])),
  ).toMatchObject([
    { text: 'Who lives here?', right: 'Bees', wrong: ['Ants'], picture: { alt: 'Figure 1: A hive' } },
  ]);
});

test('a sentence about a figure stays in its question, and facts that introduce one join each of its questions', async () => {
  const leadIn = 'The block has a mass of 2 kg. Use the diagram for questions 2 and 3.';
  const lines = [
    '1. Look.',
    '{1}',
    'Figure 1 shows a hive.',
    ...CHOICES,
    leadIn,
    '{2}',
    ...plain(2),
    ...plain(3),
  ];
  const shared = 'The block has a mass of 2 kg.\nWho makes honey?';
  expect((await questionsIn(wordOf(lines))).map(({ text }) => text)).toEqual([
    'Look.\nFigure 1 shows a hive.',
    shared,
    shared,
  ]);
});

test.each([
  [
    'beside each question',
    [
      tableOf(
        [plain(1).join('\n'), ''],
        ['{1}', plain(2).join('\n')],
        [plain(3).join('\n'), '{2}\nFigure 2'],
      ),
    ],
    '-, 1, 2',
  ],
  ['beside the question’s number', [tableOf(['1', 'Who?', '{1}']), ...CHOICES, ...plain(2)], '1, -'],
  ['in the cell of its question', [tableOf([[...plain(1), '{1}'].join('\n'), plain(2).join('\n')])], '1, -'],
  [
    'in a row of questions',
    [
      tableOf(
        ['Question', 'A', 'B', 'Answer'],
        ['Who?', 'Ant', 'Bee', 'B'],
        ['What?\n{1}', 'Ice', 'Salt', 'A'],
      ),
    ],
    '-, 1',
  ],
  [
    'above each of some questions in a row',
    [
      tableOf(
        ['{1}', '{2}'],
        [1, 2].map((at) => plain(at).join('\n')),
        ['', '{4}'],
        [3, 4].map((at) => plain(at).join('\n')),
      ),
    ],
    '1, 2, -, 4',
  ],
  [
    'under one of some questions in a row',
    [tableOf(['1. Who?', '2. Who?'], ['{1}', ''], [CHOICES.join('\n'), CHOICES.join('\n')]), ...pointing(3)],
    '1, -, needed',
  ],
  ['beside the choices', ['1. Who?', tableOf([CHOICES.join('\n'), '{1}']), ...plain(2)], '1, -'],
  ['beside some facts', ['1. Who?', tableOf(['Legs', '6', '{1}'], ['Wings', '4', '']), ...CHOICES], '1'],
  [
    'as the choices',
    ['1. Who?', tableOf(['A', '{1}', 'B', '{2}']), 'Answer: A', ...plain(2)],
    'pictureChoices, -',
  ],
  [
    'above the choices’ letters',
    ['1. Who?', tableOf(['{1}', '{2}'], ['A.', 'B.']), 'Answer: A', ...plain(2)],
    'pictureChoices, -',
  ],
  ['beside the school’s name', [tableOf(['{9}', 'Hill School']), ...plain(1)], '-'],
])('a table may set a picture %s', async (_, lines, places) => {
  expect(await placesIn(wordOf(lines))).toBe(places);
});

describe('in Markdown and HTML', () => {
  const address = dataAddressOf(1);
  const asking = (picture) => `1. Who?\n${picture}\nA. Ant\n*B. Bee`;
  const pasted = (picture) => ({ text: '', html: `<p>1. Who?</p>${picture}<p>A. Ant<p>*B. Bee` });

  test.each([
    { text: asking(`![A hive](${address} "Title"){width=5cm}`) },
    { text: `${asking('**![A hive][image1]**')}\n\n[image1]: <${address}>` },
    { text: asking(`<img src="${address}" alt="A hive">`) },
    { text: asking(`![A hive](${address.replace(/=*$/, 'A'.repeat(200_000))})`) },
    pasted(`<img alt="A hive" src="${address}">`),
    pasted(`<figure><img alt="image1.png" src="${address}"><figcaption>A hive</figcaption></figure>`),
  ])('a picture that is written into the text comes in, %#', async (contents) => {
    expect(await questionsIn(contents)).toEqual([
      {
        text: 'Who?',
        right: 'Bee',
        wrong: ['Ant'],
        picture: expect.objectContaining({ alt: 'A hive', width: 1 }),
      },
    ]);
  });

  test.each([
    { text: asking('![A hive](https://example.invalid/hive.png)') },
    pasted('<img src="file:///C:/clip_image001.png">'),
    pasted('<svg></svg>'),
    pasted('<img src="data:image/png;base64,AAAA">'),
  ])('any other marks its question, %#', async (contents) => {
    expect(await placesIn(contents)).toBe('needed');
  });

  test.each([
    ['width:90px;transform:rotate(0.00rad)', '1'],
    ['width:40px', '1 pictureAltered'],
    ['width:90px;transform:rotate(1.57rad)', '1 pictureAltered'],
  ])('Google Docs crops or turns a picture with its frame: %s', async (frame, places) => {
    const picture = `<p><span style="overflow:hidden;${frame}"><img width="90" src="${address}"></span></p>`;
    expect(await placesIn(pasted(picture))).toBe(places);
  });
});
