import { randomStream } from '../../engine/random-stream';
import {
  chance,
  LABELS,
  LETTERS,
  quizOf,
  TYPED_MARKS,
  wordsOf,
  type Known,
  type Written,
} from './random-quiz.test-support';

export function randomDocument(seed: number): Written {
  const random = randomStream(seed);
  const questions = quizOf(random);
  const way = random.pick([
    'key line',
    'key line',
    'key list',
    'key row',
    'key table',
    'mark',
    'style',
    'box',
    'none',
  ] as const);
  const medium = random.pick(
    way === 'key table' || way === 'style'
      ? (['markdown', 'html'] as const)
      : (['text', 'markdown', 'html'] as const),
  );
  const bold = (text: string): string => ({ text, markdown: `**${text}**`, html: `<b>${text}</b>` })[medium];
  const sometimesBold = (): ((text: string) => string) => (chance(random, 40) ? bold : (text) => text);
  const styles = [
    bold,
    ...(medium === 'html' ? ['u', 'mark', 'font color="red"'] : []).map(
      (tag) => (text: string) => `<${tag}>${text}</${tag.split(' ')[0]}>`,
    ),
  ];
  const mark =
    way === 'mark'
      ? random.pick(TYPED_MARKS)
      : way === 'style'
        ? random.pick(styles)
        : (text: string) => text;
  const number = random.pick([
    (at: number) => `${at}. `,
    (at: number) => `${at}) `,
    (at: number) => `Q${at}: `,
    (at: number) => `${at}、`,
    () => '',
  ]);
  const isNumberLabelled = number(1) !== '' && way !== 'key row' && chance(random, 10);
  // Bullets under a line that has no number and asks nothing are only a list.
  const mayHaveBullets = number(1) !== '' || questions[0]?.text.endsWith('?');
  const label = isNumberLabelled
    ? (at: number) => `${at + 1}) `
    : random.pick([...LABELS, ...LABELS, ...(mayHaveBullets ? [() => '• '] : [])]);
  const isOnOneLine = !isNumberLabelled && label(0) !== '• ' && way !== 'box' && chance(random, 15);
  const keyOf = random.pick([
    ({ right }: Known) => (isNumberLabelled ? String(right + 1) : (LETTERS[right] ?? '')),
    ({ right, choices }: Known) => `${isNumberLabelled ? right + 1 : LETTERS[right]}) ${choices[right]}`,
    ({ right, choices }: Known) => choices[right] ?? '',
  ]);
  const [keyWord, keysHeading] = random.pick([
    ['Answer: ', 'Answer key'],
    ['Correct answer: ', 'Answers:'],
    ['答案：', '参考答案'],
    ['Vastaus: ', 'Vastaukset'],
  ]);
  const [asked, keyed] = [sometimesBold(), sometimesBold()];
  const [stray, gap] = [
    chance(random, 10) ? ['Show answer'] : [],
    random.pick([[''], [''], [], ['', '---', '']]),
  ];
  const explains = way === 'key line' && chance(random, 30);

  const lines = questions.flatMap((question, at) => {
    const choices = question.choices.map((choice, place) => {
      if (way === 'box') return `- [${place === question.right ? 'x' : ' '}] ${choice}`;
      if (place !== question.right) return label(place) + choice;
      return label(0) === '• ' ? label(place) + mark(choice) : mark(label(place) + choice);
    });
    return [
      asked(number(at + 1) + question.text),
      ...(isOnOneLine ? [choices.join('   ')] : choices),
      ...stray,
      ...(way === 'key line' ? [keyed(keyWord + keyOf(question))] : []),
      ...(explains ? [`Explanation: See ${wordsOf(random, 5)}.`] : []),
      ...gap.map((line) => (medium === 'html' && line ? '<hr>' : line)),
    ];
  });
  const tableRow = (cells: string[]): string =>
    medium === 'html' ? `<tr><td>${cells.join('<td>')}` : `| ${cells.join(' | ')} |`;
  const table = [
    ['No.', 'Answer'],
    ...(medium === 'html' ? [] : [['---', '---']]),
    ...questions.map((question, at) => [String(at + 1), keyOf(question)]),
  ].map(tableRow);
  const endings: Partial<Record<typeof way, string[]>> = {
    'key list': questions.map((question, at) => `${at + 1}. ${keyOf(question)}`),
    'key row': [questions.map(({ right }, at) => `${at + 1}-${LETTERS[right]}`).join(', ')],
    'key table': medium === 'html' ? [`<table>${table.join('')}</table>`] : table,
  };
  const ending = endings[way] ? ['', keyed(keysHeading ?? ''), ...endings[way]] : [];
  const all = [...(chance(random, 30) ? ['Here is your quiz:', ''] : []), ...lines, ...ending];
  const text = all.join('\n');
  const contents =
    medium === 'html'
      ? { text: '', html: all.map((line) => `<div>${line || '<br>'}</div>`).join('') }
      : { text };
  return { contents, questions, hasKey: way !== 'none' };
}
