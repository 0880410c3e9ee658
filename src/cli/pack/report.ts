import { itemsOf, lacksPicture, type PackQuestion } from '../../engine/questions/packs/pack';
import { english } from '../../messages/words';
import type { Finished } from '../../pack-files/finished';
import type { Doubt, FileFormat, KeyKind, Note, Reading } from '../../pack-files/reading';
import { printable } from '../printable';
import { styled } from '../terminal';

const FORMAT_NAMES: Record<FileFormat, string> = {
  csv: 'a CSV sheet',
  tsv: 'a tab-separated sheet',
  xlsx: 'an xlsx sheet',
  ods: 'an ods sheet',
  pairs: 'pairs',
  aiken: 'Aiken',
  'numbered-text': 'numbered text',
  markdown: 'Markdown',
  docx: 'a Word document',
  html: 'HTML',
  anki: 'an Anki export',
  qti: 'QTI',
  json: 'JSON',
  gift: 'GIFT',
  'moodle-xml': 'Moodle XML',
  'open-trivia-db': 'Open Trivia Database JSON',
};

const KEY_MEANINGS: Record<KeyKind, string> = {
  first: 'the right answer comes first',
  letter: 'the key is the letter of the right choice',
  position: 'the key is the position of the right choice, counting from 1',
  'position-from-0': 'the key is the position of the right choice, counting from 0',
  text: 'the key is the text of the right choice',
};

const LONGEST_EXCERPT = 70;

const excerptOf = (text: string): string =>
  text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;

const onOneLine = (text: string): string => printable(text.replace(/[\t\n]/g, ' '));

/**
 * Suggests values for `--key`. Each is shown with the answer that it would give, since the columns may be a guess too.
 */
export function hintsFor({ example, offers }: Extract<Doubt, { about: 'key' }>): string[] {
  const quoted = (text: string): string => `“${onOneLine(excerptOf(text))}”`;
  return [
    ...(offers.length > 0 ? [`For ${quoted(example)}:`] : []),
    ...offers.map(
      ({ key, answer, isOwnColumn }) =>
        `  add --key ${key} if the answer is ${quoted(answer)}: ${isOwnColumn ? 'the right answer has a column of its own' : KEY_MEANINGS[key]}.`,
    ),
    `${offers.length > 0 ? 'Otherwise, mark' : 'Mark'} the answers in a column headed Answer, beside choices headed A, B and so on, or tick them in the app.`,
  ];
}

const inOrder = (question: PackQuestion): string => itemsOf(question).join(' → ');

/** Every kind of question has a `right` and a `wrong`, so a script that knows only multiple choice keeps working. */
const questionAsJson = (question: PackQuestion): object => ({
  ...question,
  ...(question.kind === 'order' && { right: inOrder(question) }),
  ...(question.picture && { picture: { alt: question.picture.alt } }),
});

export function asJson({ pack, format, encoding, skipped, flagged, doubts }: Reading & Finished): object {
  const inWords = <T extends Note>(note: T): object => ({
    ...note,
    where: english.say(note.where),
    reason: english.say(note.reason),
  });
  return {
    title: pack.title,
    format,
    encoding,
    order: pack.order,
    questions: pack.questions.map(questionAsJson),
    skipped: skipped.map(inWords),
    flagged: flagged.map(inWords),
    doubts: doubts.map(({ about, reason }) => ({ about, reason: english.say(reason) })),
  };
}

function answerOf(question: PackQuestion): string {
  const { kind, right, tolerance, unit } = question;
  if (kind === 'order') return inOrder(question);
  return kind === 'number' ? [right, tolerance && `± ${tolerance}`, unit].filter(Boolean).join(' ') : right;
}

function questionLines(question: PackQuestion, number: string): string[] {
  const { kind, text, wrong, picture, explanation, difficulty } = question;
  const indent = ' '.repeat(number.length);
  const remarks = [kind, difficulty, lacksPicture(question) && 'needs its picture']
    .filter(Boolean)
    .join(', ');
  return [
    `${number} ${onOneLine(text)}${remarks ? styled('dim', ` (${remarks})`) : ''}`,
    ...(picture
      ? [`${indent} ${styled('dim', `[picture${picture.alt && `: ${onOneLine(picture.alt)}`}]`)}`]
      : []),
    `${indent} ${styled('green', `* ${onOneLine(answerOf(question))}`)}`,
    ...wrong.map((choice) => `${indent} - ${onOneLine(choice)}`),
    ...(explanation ? [`${indent} ${styled('dim', onOneLine(explanation))}`] : []),
    '',
  ];
}

function noteLines(heading: string, notes: Note[]): string[] {
  if (notes.length === 0) return [];
  const lines = notes.flatMap(({ where, text, reason }) => {
    const excerpt = excerptOf(text);
    const why = onOneLine(`  ${english.say(where)}: ${english.say(reason)}`);
    return excerpt ? [why, styled('dim', `    ${onOneLine(excerpt)}`)] : [why];
  });
  return [styled('yellow', heading), ...lines, ''];
}

/** Counts the questions that are more than multiple choice in words. It gives no line if there are none. */
function countLines(questions: PackQuestion[]): string[] {
  const counted = (holds: (question: PackQuestion) => boolean, one: string, many: string): string[] => {
    const count = questions.filter(holds).length;
    return count === 0 ? [] : [`${count.toLocaleString('en')} ${count === 1 ? one : many}`];
  };
  const counts = [
    ...counted(({ kind }) => kind === 'number', 'is a number', 'are numbers'),
    ...counted(({ kind }) => kind === 'order', 'is an order', 'are orders'),
    ...counted(({ picture }) => picture !== undefined, 'has a picture', 'have pictures'),
    ...counted(lacksPicture, 'needs its picture', 'need their pictures'),
  ];
  return counts.length > 0 ? [`Of the questions, ${new Intl.ListFormat('en-GB').format(counts)}.`] : [];
}

/**
 * Lists the questions and the problems. The summary comes last, so that it is still on the screen after a long list.
 */
export function describe({ pack, format, skipped, flagged, layout, encoding }: Reading & Finished): string {
  const count = pack.questions.length;
  const numberOf = (index: number): string => `${index + 1}.`.padStart(`${count}.`.length);
  const questions = `${count.toLocaleString('en')} ${count === 1 ? 'question' : 'questions'}`;
  const leftOut = skipped.length > 0 ? `${skipped.length.toLocaleString('en')} left out` : 'nothing left out';
  const key = layout?.key && layout.key !== 'first' && count > 0 ? `, where ${KEY_MEANINGS[layout.key]}` : '';
  return [
    ...pack.questions.flatMap((question, index) => questionLines(question, numberOf(index))),
    ...noteLines('Left out', skipped),
    ...noteLines('Kept, but worth a look', flagged),
    styled('bold', `${onOneLine(pack.title) || 'Untitled'}: ${questions}, ${leftOut}.`),
    ...countLines(pack.questions),
    `Read as ${FORMAT_NAMES[format]}${key}.`,
    ...(encoding
      ? [`Its text was read as ${printable(encoding)}. If letters or signs look wrong, add --encoding.`]
      : []),
  ].join('\n');
}
