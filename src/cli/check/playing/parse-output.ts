// Finds the questions, verdicts and payout in what a student's program printed. The patterns are loose on purpose, so
// that a fault of format does not stop the questions and the rules from being checked.
import { stripVTControlCharacters } from 'node:util';
import { formatNumber } from '../../../engine/questions/numbers';
import { LETTERS, type Letter, type ChoiceQuestion } from '../../../engine/questions/question';

/** One question as a program printed it. The prize is in dollars. */
export interface Turn {
  number: number | null;
  prize: number | null;
  /** The sum, written with the engine's signs, or null if no sum was found. */
  text: string | null;
  choices: string[];
  offersJump: boolean;
  /** What the program printed between this question's choices and the next question's. */
  after: string;
}

const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:e[+-]?\d+)?`;
const AMOUNT = String.raw`(-?\d+(?:,\d{3})*(?:\.\d+)?(?:e[+-]?\d+)?)`;
const BETWEEN_CHOICES = String.raw`\W{0,40}?(?:(?:option|choice|answer|or)\W{1,9})?`;
const CHOICES = new RegExp(
  LETTERS.map((letter) => `${letter}\\W{0,40}?(${NUMBER})`).join(BETWEEN_CHOICES),
  'gi',
);
const SUM = /(\d{1,10})(?:\.0+)?[ \t]*([-+*/x×÷%])[ \t]*(\d{1,10})/gi;
const QUESTION_NUMBER = /question\W{0,3}(\d+)/gi;
const PRIZE = new RegExp(String.raw`\$ *${AMOUNT}`, 'g');
const NAMED_PAYOUT = new RegExp(String.raw`got\D{0,9}?${AMOUNT}`, 'gi');
const AFTER_GAME_OVER = new RegExp(String.raw`game\W{0,3}over[^$]{0,80}\$ *${AMOUNT}`, 'gi');
const ANY_AMOUNT = new RegExp(AMOUNT, 'g');
const SIGNS: Record<string, string> = { '-': '−', '*': '×', x: '×', X: '×', '/': '÷' };

const lastMatch = (text: string, pattern: RegExp): RegExpExecArray | undefined =>
  [...text.matchAll(pattern)].at(-1);

function lastNumber(text: string, pattern: RegExp): number | null {
  const digits = lastMatch(text, pattern)?.[1];
  return digits === undefined ? null : Number(digits.replaceAll(',', ''));
}

export function readTurns(output: string): Turn[] {
  const plain = stripVTControlCharacters(output).replaceAll('−', '-');
  const menus = [...plain.matchAll(CHOICES)];
  let end = 0;
  return menus.map((menu, index) => {
    const before = plain.slice(end, menu.index);
    end = menu.index + menu[0].length;
    const after = plain.slice(end, menus[index + 1]?.index);
    const [, x, sign, y] = lastMatch(before, SUM) ?? [];
    return {
      number: lastNumber(before, QUESTION_NUMBER),
      prize: lastNumber(before, PRIZE),
      text: sign ? `${Number(x)} ${SIGNS[sign] ?? sign} ${Number(y)}` : null,
      choices: menu.slice(1).map((choice) => formatNumber(Number(choice))),
      offersJump: /^\W*(E(?![a-z])|[^\n]*jump)/i.test(after),
      after,
    };
  });
}

/** The position in the output at which each question's four choices end. */
export const menuEnds = (output: string): number[] =>
  [...output.replaceAll('−', '-').matchAll(CHOICES)].map((menu) => menu.index + menu[0].length);

export const saysWrong = ({ after }: Turn): boolean => /wrong|incorrect/i.test(after);
export const saysRight = (turn: Turn): boolean => !saysWrong(turn) && /right|correct/i.test(turn.after);

/**
 * After a win, any words that follow the payout count as congratulations. If they are misspelled, that is a fault of
 * format.
 */
export const congratulates = ({ after }: Turn, isWin: boolean): boolean =>
  /congrat|millionaire/i.test(after) || (isWin && !/\d\W*$/.test(after));

export const payoutIn = ({ after }: Turn): number | null =>
  lastNumber(after, NAMED_PAYOUT) ?? lastNumber(after, AFTER_GAME_OVER) ?? lastNumber(after, ANY_AMOUNT);

export type ShownQuestion = Pick<Turn, 'text' | 'choices'> | ChoiceQuestion;

/** If the sum could not be read, only the choices are compared. The unreadable sum is reported as a fault of format. */
export const isSameQuestion = (shown: ShownQuestion, other: ShownQuestion | undefined): boolean =>
  (shown.text ?? other?.text) === other?.text && shown.choices.join() === other?.choices.join();

export const isAskedAgain = (turn: Turn, next: Turn): boolean =>
  isSameQuestion(next, turn) && (next.number ?? turn.number) === turn.number;

/** The letters whose choice solves the sum. */
export function solvingLetters({ text, choices }: ShownQuestion): Letter[] {
  const [left, sign = '', right] = text?.split(' ') ?? [];
  const [x, y] = [Number(left), Number(right)];
  const solution = { '+': x + y, '−': x - y, '×': x * y, '÷': Math.floor(x / y) }[sign];
  return LETTERS.filter((_, slot) => solution !== undefined && choices[slot] === formatNumber(solution));
}

export const asQuestion = ({ text, choices }: ShownQuestion, answer: Letter): ChoiceQuestion => ({
  kind: 'choice',
  key: text ?? '',
  text: text ?? '',
  isSum: true,
  note: null,
  choices,
  answer,
});
