import Papa from 'papaparse';
import { randomStream, type RandomStream } from '../../engine/random-stream';
import {
  chance,
  LABELS,
  LETTERS,
  quizOf,
  TYPED_MARKS,
  WORDS,
  wordsOf,
  type Known,
  type Written,
} from './random-quiz.test-support';
import type { ColumnRole, KeyKind } from '../reading';

type Headings = Record<
  'question' | 'key' | 'right' | 'wrong' | 'choice' | 'id' | 'topic' | 'note' | 'points' | 'level',
  string
>;
const headingsOf = (words: string): Headings => {
  const names = ['question', 'key', 'right', 'wrong', 'choice', 'id', 'topic', 'note', 'points', 'level'];
  return Object.fromEntries(words.split('|').map((word, at) => [names[at], word])) as Headings;
};
const LANGUAGES = [
  'Question|Answer|Correct answer|Wrong answer|Option|No.|Topic|Notes|Points|Level',
  'Pregunta|Respuesta correcta|Correcta|Incorrecta|Opción|Nº|Tema|Notas|Puntos|Nivel',
  '题目|答案|正确答案|错误答案|选项|序号|类别|备注|分值|难度',
  // The reader knows few or none of the words in the following languages.
  'Вопрос|Правильный ответ|Верный|Неверный|Вариант|№|Раздел|Пояснение к вопросу|Баллы|Сложность',
  'Kysymys|Oikea vastaus|Oikea|Väärä|Vaihtoehto|Nro|Aihe|Huomautus|Pisteet|Taso',
  'Soru|Doğru cevap|Doğru|Yanlış|Seçenek|Sıra|Konu|Açıklama|Puan|Zorluk',
  '問い|正しい番号|正しい答え|誤り|選択肢|番号|分野|備考|配点|難しさ',
].map(headingsOf);

interface Column {
  heading: string;
  role: ColumnRole;
  cell: (question: Known, row: number) => string;
}

function spareColumns(random: RandomStream, headings: Headings): Column[] {
  const topics = random.shuffled(WORDS).slice(0, 3);
  const spares: [string, Column['cell']][] = [
    [headings.topic, () => random.pick(topics)],
    // This topic column looks just like a choice. Only its heading shows the difference.
    [headings.topic, () => random.pick(WORDS)],
    [headings.note, () => ''],
    ['', () => ''],
    [headings.note, () => (chance(random, 40) ? `See ${wordsOf(random, 8)}.` : '')],
    [headings.points, () => '1'],
    [headings.points, () => random.pick(['10', '20', '50'])],
    [headings.level, () => String(1 + random.below(3))],
  ];
  return random
    .shuffled(spares)
    .slice(0, random.pick([0, 0, 1, 1, 2, 3]))
    .map(([heading, cell]) => ({ heading, role: 'unused', cell }));
}

export function randomSheet(seed: number): Written {
  const random = randomStream(seed);
  const way = random.pick([
    'letter',
    'letter',
    'position',
    'position-from-0',
    'text',
    'labelled text',
    'mark',
    'own column',
    'first',
    'none',
  ] as const);
  const isFirst = way === 'own column' || way === 'first';
  const questions = quizOf(random).map((question) => (isFirst ? { ...question, right: 0 } : question));
  const headings = random.pick(LANGUAGES);
  const hasHeader = chance(random, 75);
  const label = way === 'labelled text' || (!isFirst && chance(random, 20)) ? random.pick(LABELS) : () => '';
  const mark = way === 'mark' ? random.pick(TYPED_MARKS) : (text: string) => text;
  // Under the headings "Option 1" and "Option 2", the reader takes a key of 1 to name the first. So a sheet whose keys
  // count from 0 gets other headings.
  const numbering = random.pick([
    (at: number) => LETTERS[at] ?? '',
    (at: number) => String(way === 'position-from-0' ? at : at + 1),
  ]);

  const width = Math.max(...questions.map(({ choices }) => choices.length));
  const choices = Array.from({ length: width }, (_, at): Column => ({
    heading:
      way === 'own column'
        ? at === 0
          ? headings.right
          : `${headings.wrong} ${at}`
        : `${headings.choice} ${numbering(at)}`,
    role: way === 'own column' && at === 0 ? 'right' : 'choice',
    cell: (question) => {
      const choice = question.choices[at] === undefined ? '' : label(at) + question.choices[at];
      return at === question.right ? mark(choice) : choice;
    },
  }));
  const letter = random.pick([
    (at: number) => LETTERS[at] ?? '',
    (at: number) => LETTERS[at]?.toLowerCase() ?? '',
  ]);
  const keys: Partial<Record<typeof way, [KeyKind, Column['cell']]>> = {
    letter: ['letter', ({ right }) => letter(right)],
    position: ['position', ({ right }) => String(right + 1)],
    'position-from-0': ['position-from-0', ({ right }) => String(right)],
    text: ['text', ({ choices, right }) => choices[right] ?? ''],
    'labelled text': ['letter', ({ choices, right }) => label(right) + choices[right]],
  };
  const [key = isFirst ? 'first' : undefined, keyCell] = keys[way] ?? [];
  const parts: Column[][] = [
    [{ heading: headings.question, role: 'question', cell: ({ text }) => text }],
    choices,
  ];
  if (keyCell)
    parts.splice(random.pick([2, 2, 2, 1, 0]), 0, [{ heading: headings.key, role: 'key', cell: keyCell }]);
  if (chance(random, 10) && questions[0]?.text.endsWith('?')) parts.reverse();
  for (const spare of spareColumns(random, headings))
    parts.splice(random.below(parts.length + 1), 0, [spare]);
  if (chance(random, 30))
    parts.unshift([{ heading: headings.id, role: 'unused', cell: (_, row) => String(row + 1) }]);

  const columns = parts.flat();
  const titles = chance(random, 15) ? [['Quiz night'], []] : [];
  const rows = questions.map((question, row) => columns.map(({ cell }) => cell(question, row)));
  const header = hasHeader ? [columns.map(({ heading }) => heading)] : [];
  const text = Papa.unparse([...titles, ...header, ...rows], { delimiter: random.pick([',', ';', '\t']) });
  const truth = {
    key,
    columns: columns.map(({ role }) => role),
    headerRow: hasHeader ? titles.length + 1 : 0,
  };
  return { contents: { text }, questions, hasKey: way !== 'none' && way !== 'first', truth };
}
