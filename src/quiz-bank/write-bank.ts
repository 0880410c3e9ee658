// The build's step for the Quiz: see `read-bank.ts`.

import fs from 'node:fs';
import path from 'node:path';
import { countryQuestions } from './data/country-questions';
import { elementQuestions } from './data/element-questions';
import { drawPictures } from './data/pictures';
import { BANK_LANGUAGES } from './languages';
import { bankFile, pictureFile } from './read-bank';
import { writtenQuestions } from './written';

export async function writeBank(folder: string): Promise<void> {
  fs.rmSync(folder, { recursive: true, force: true });
  const pictures = await drawPictures((file, bytes) => {
    const target = pictureFile(folder, file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, bytes);
  });
  for (const language of BANK_LANGUAGES) {
    const bank = [
      ...writtenQuestions(language),
      ...countryQuestions(language, pictures),
      ...elementQuestions(language),
    ];
    fs.writeFileSync(bankFile(folder, language), JSON.stringify(bank));
  }
}
