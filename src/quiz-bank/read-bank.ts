// This folder holds the Quiz's questions. Those in `written` are our own, and `data` makes the others from open data.
// The build runs `write-bank.ts`, which joins them into one file for each language, and draws the flags and outlines.
// So the app ships no package of data, and reads only one language when a game first needs it.
//
// This file reads what the build wrote. It is the only part that main and the command line import.

import fs from 'node:fs';
import path from 'node:path';
import type { BankQuestion } from '../engine/questions/quiz/bank';
import { translationFor } from '../messages/translations';

export const bankFile = (folder: string, language: string): string => path.join(folder, `${language}.json`);

export const pictureFile = (folder: string, file: string): string => path.join(folder, 'pictures', file);

/** Reads every question in the language of a locale, such as `es-MX`. */
export const readBank = (folder: string, locale: string): BankQuestion[] =>
  JSON.parse(
    fs.readFileSync(bankFile(folder, translationFor(locale)?.tag ?? 'en'), 'utf8'),
  ) as BankQuestion[];

export const pictureBytes = (folder: string, file: string): Buffer =>
  fs.readFileSync(pictureFile(folder, file));
