import type { PackQuestion } from '../../engine/questions/packs/pack';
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
    questions: pack.questions,
    skipped: skipped.map(inWords),
    flagged: flagged.map(inWords),
    doubts: doubts.map(({ about, reason }) => ({ about, reason: english.say(reason) })),
  };
}

function questionLines(
  { text, right, wrong, explanation, difficulty }: PackQuestion,
  number: string,
): string[] {
  const indent = ' '.repeat(number.length);
  return [
    `${number} ${onOneLine(text)}${difficulty ? styled('dim', ` (${difficulty})`) : ''}`,
    `${indent} ${styled('green', `* ${onOneLine(right)}`)}`,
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
    `Read as ${FORMAT_NAMES[format]}${key}.`,
    ...(encoding
      ? [`Its text was read as ${printable(encoding)}. If letters or signs look wrong, add --encoding.`]
      : []),
  ].join('\n');
}
