// `primetime questions --quiz` prints the whole bank of the Quiz, so that anyone can check it.
import path from 'node:path';
import type { BankQuestion } from '../../engine/questions/quiz/bank';
import type { BankLanguage } from '../../quiz-bank/languages';
import { pictureFile, readBank } from '../../quiz-bank/read-bank';
import { toJson } from '../json';
import { PACKAGE_FOLDER } from '../package-folder';
import { print, styled } from '../terminal';

export interface QuizFlags {
  quiz?: boolean;
  language?: BankLanguage;
  json?: boolean;
}

const FOLDER = path.join(PACKAGE_FOLDER, 'out/quiz');

const asJson = ({ picture, ...question }: BankQuestion): object => ({
  ...question,
  picture: picture && { alt: picture.alt, path: pictureFile(FOLDER, picture.file) },
});

const asText = ({ id, subject, grade, text, right, wrong, explanation, picture }: BankQuestion): string =>
  [
    styled('bold', `${id} (${subject}, grade ${grade})`),
    picture ? `[${picture.alt}] ${text}` : text,
    `  * ${right}`,
    ...wrong.map((choice) => `    ${choice}`),
    explanation,
  ].join('\n');

export function printQuiz({ language = 'en', json }: QuizFlags): void {
  const bank = readBank(FOLDER, language);
  print(json ? toJson(bank.map(asJson)) : bank.map(asText).join('\n\n'));
}
