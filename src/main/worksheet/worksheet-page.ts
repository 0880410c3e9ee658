import font from '@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2?inline';
import { gameCode } from '../../engine/game-code';
import { millionaire } from '../../engine/millionaire/game';
import { banked } from '../../engine/millionaire/ladder';
import type { Level } from '../../engine/millionaire/options';
import { LETTERS, type Question } from '../../engine/millionaire/question';
import { formatPrize } from '../../engine/money';
import { MODE_NAMES } from '../../engine/names';
import { newRecord } from '../../engine/record';
import style from './worksheet.css?raw';

const cell = (text: string, kind: string): string =>
  `<td class="${kind}">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</td>`;

const questionCells = ({ text, choices }: Question, index: number): string[] => [
  cell(`${text} =`, 'sum'),
  ...choices.map((choice, slot) => cell(choice, `choice ${LETTERS[slot]}`)),
  cell(formatPrize('millionaire', banked(index + 1)), 'prize'),
];

const answerCells = ({ answer, choices, explanation }: Question): string[] => [
  cell(choices[LETTERS.indexOf(answer)] ?? '', `choice answer ${answer}`),
  cell(explanation ?? '', 'working'),
];

/** Two printed pages: the questions, then the key. */
export function worksheetPage(level: Level, seed: number): string {
  const options = { mode: level };
  const { questions } = millionaire.start(options, seed);
  const code = gameCode(newRecord({ show: 'millionaire', options }, seed));
  const sheet = (title: string, lead: string, cells: typeof questionCells): string => {
    const rows = questions.map(
      (question, index) => `<tr><th>${index + 1}</th>${cells(question, index).join('')}</tr>`,
    );
    return `<section>
      <header><h1>${title}</h1><p>Game code <b>${code}</b></p></header>
      ${lead}<table>${rows.join('')}</table>
      <footer>Primetime · To play this game, choose Game code on Home, and type the code.</footer>
    </section>`;
  };
  const name = MODE_NAMES[level];
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Millionaire worksheet: ${name}</title>
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">
    <style>@font-face { font-family: Outfit; font-weight: 100 900; src: url(${font}) } ${style}</style>
    ${sheet(`Millionaire: ${name}`, '<p class="blanks">Name <u></u> Date <u></u> Ring each answer.</p>', questionCells)}
    ${sheet(`Answer key: ${name}`, '', answerCells)}`;
}
