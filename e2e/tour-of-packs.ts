import fs from 'node:fs';
import path from 'node:path';
import { MILLIONAIRE } from './screens';
import { storeGames } from './stored-games';
import { DRAWINGS } from './test-pictures';

const prose = (length, start) =>
  `${start} ${'the quick brown fox jumps over a lazy dog beside the river, '.repeat(6)}`.slice(
    0,
    length - 1,
  ) + '?';

/**
 * Questions that test the layout: the longest text allowed, maths, markup, right-to-left text, and two and three
 * choices.
 */
const QUESTIONS = [
  [
    prose(300, 'Which'),
    ...['One', 'Two', 'Three', 'Four'].map((start) => prose(240, start)),
    prose(280, 'Because'),
  ],
  [
    String.raw`What is \(\frac{3}{4} + \sqrt{\frac{1}{16}}\), if a pie costs $5?`,
    ...['1', String.raw`\frac{7}{8}`, 'x^2', String.raw`\pi`].map((latex) => `\\(${latex}\\)`),
    String.raw`The root is \(\frac{1}{4}\).`,
  ],
  ['<b>ما هي عاصمة مصر؟</b>', 'القاهرة', '=1+1', '<img src=x>', '', ''],
  ['A spider is an insect.', 'False', 'True', '', '', 'It has eight legs, and insects have six.'],
  [
    'Which planet is closest to the Sun?',
    'Mercury',
    'Venus',
    'The one that people call the red planet, named for a god of war',
    'Earth',
    '',
  ],
];
const SHEET = [
  ['Question', 'Right answer', 'Wrong 1', 'Wrong 2', 'Wrong 3', 'Explanation'],
  ...QUESTIONS,
  ['What does this picture show?', 'A bee', 'A wasp', '', '', ''],
  ['Nobody marked this one?', '', 'Yes', 'No', '', ''],
  ['Describe a bee.', '', '', '', '', ''],
]
  .map((cells) => cells.join('\t'))
  .join('\n');

const PLAIN_SHEET = `Question,A,B,C,Answer
What is the capital of Kenya?,Lagos,Nairobi,Accra,B
Which ocean is the largest?,Pacific,Atlantic,Indian,A
Where do wild penguins outnumber people?,Greenland,Alaska,Antarctica,C
Which river flows through Paris?,Rhine,Seine,Danube,B
On which continent are the Andes?,South America,Asia,Africa,A
Which country is shaped like a boot?,Spain,Greece,Italy,C
Name a desert in Asia.,Gobi,Sahara,Atacama,`;

/** A document with no usable answer key, a piece of code, and pound signs. The tour saves it as Latin-1. */
const DOCUMENT = `1. What does this print?
x = 2
if x > 1:
    x = 5
print(x)
A. 2
B. 5
2. Which is the most?
A. £2
B. 150p
C. £1.99
Answer: D`;

export async function ownQuestions(primetime, lookAt, name) {
  const title = name.length > 10 ? `${name}${name}` : 'Year 5 science';
  const ownTexts = [
    title,
    title.slice(0, 27),
    ...QUESTIONS.flat()
      .filter(Boolean)
      .map((text) => text.replace(/\\[()]/g, '')),
  ];
  const look = (screen) =>
    lookAt(
      screen,
      ownTexts.toSorted((a, b) => b.length - a.length),
    );
  const button = primetime.button.bind(primetime);
  storeGames(primetime.saves, name, 0);
  await primetime.launchQuick();
  await button('Questions').click();
  await primetime.region('Packs').waitFor();
  await look('library');
  await button('Paste…').click();
  await look('paste');
  await primetime.press('Escape');
  await primetime.chooseFile('Our world.csv', PLAIN_SHEET);
  await primetime.sees('Nairobi');
  await look('import');
  await button('Edit question 7').click();
  await look('import-mend');
  await button('Back').click();
  await primetime.chooseFile('sums.csv', 'Question,A,B,C,Answer\n1 + 1?,2,3,1,2\n');
  await look('import-asks');
  await button('Back').click();
  await primetime.chooseFile('Code.txt', Buffer.from(DOCUMENT, 'latin1'));
  await primetime.sees('have no tick');
  await look('import-unticked');
  await button('Back').click();
  await primetime.chooseFile('story.txt', 'Once upon a time.');
  await look('import-nothing');
  await button('Back').click();
  await primetime.chooseFile(`${title}.tsv`, SHEET);
  await primetime.page.locator('mfrac').first().waitFor();
  await look('import-longest');
  await primetime.choose('Left out: 1');
  await look('import-skipped');
  await button('Add 7 questions').click();
  await button('Edit').waitFor();
  await look('library-own');
  await primetime.chooseFile(
    `${title}.tsv`,
    SHEET.replace('Venus', 'Pluto').replace('Nobody marked', 'Who marked'),
  );
  await primetime.choose('Update it');
  await primetime.sees('Removed questions go to Recently deleted');
  await look('import-again');
  await button('Back').click();
  for (const [opener, screen] of [
    ['Export…', 'export-pack'],
    ['Worksheet', 'worksheet-pack'],
  ]) {
    await button(opener).click();
    await look(screen);
    await primetime.press('Escape');
  }

  await button('Edit').click();
  await primetime.region('On the board').waitFor();
  await look('editor-long');
  await primetime.page.getByRole('option').nth(1).click();
  await look('editor');
  await button('1 question waits for a picture').click();
  await lookAt(
    'editor-lacking',
    [...ownTexts, 'A bee', 'A wasp'].toSorted((a, b) => b.length - a.length),
  );
  await button('It needs no picture').click();
  await primetime.page.getByRole('option').nth(6).click();
  await lookAt(
    'editor-unticked',
    [...ownTexts, 'Yes', 'No'].toSorted((a, b) => b.length - a.length),
  );
  await button('Add a question').click();
  await look('editor-new');
  await primetime.choose('An order');
  await look('editor-order');
  await primetime.choose('A number');
  await primetime.page.getByRole('textbox', { name: 'Right answer' }).fill('1,500');
  const drawing = path.join(primetime.folder, 'drawing.png');
  fs.writeFileSync(drawing, DRAWINGS.lineDrawing());
  await primetime.answerFileDialogs(drawing);
  await button('Add a picture').click();
  await button('Remove the picture').waitFor();
  await look('editor-number');
  await button('Done').click();

  await button('Play').click();
  await primetime.atQuestion(1);
  await look('pack-longest');
  for (const [key, lifeline] of [
    ['v', 'Audience'],
    ['p', 'Friend'],
  ]) {
    await primetime.press(key, 'Enter');
    await button(lifeline).and(primetime.page.locator(':disabled')).waitFor();
  }
  await look('pack-longest-helped');
  for (const [number, screen] of [
    [2, 'maths'],
    [3, 'three'],
    [4, 'two'],
    [5, 'plain'],
  ]) {
    await primetime.climbTo(number);
    await look(`pack-${screen}`);
  }
  await primetime.missUsingWhatIsLeft();
  await primetime.toResult();
  await look('result-pack');
  await button('Review').click();
  await primetime.sees('Move 1 of');
  await primetime.press('ArrowRight', 'ArrowRight');
  await look('review-pack');

  await primetime.menu('Questions');
  await button('Edit').click();
  await primetime.page.getByRole('textbox', { name: 'Explanation' }).fill('');
  await button('Done').click();
  await button('Top ten').click();
  await primetime.sees('Pack edited since');
  await look('scores-pack');
  await primetime.goHome();
  await button(/^Options/, primetime.region(MILLIONAIRE)).click();
  await primetime.choose('A pack');
  await primetime.page.getByRole('combobox').waitFor();
  await look('options-pack');
  await button('Start').click();
  await primetime.withdraw();
  await primetime.goHome();
  await look('home-pack');
}
