// The questions that we wrote, in a file for each subject. Each has its four languages side by side. Its wrong choices
// may differ between languages, so each language must be checked. docs/quiz.md says how. Never give an id to a different
// question.

import { QUIZ_SUBJECTS, type BankQuestion } from '../engine/questions/quiz/bank';
import type { BankLanguage, InEachLanguage } from './languages';

type Wording = Pick<BankQuestion, 'text' | 'right' | 'wrong' | 'explanation'>;
type Written = Pick<BankQuestion, 'id' | 'grade'> & InEachLanguage<Wording>;

const FILES = import.meta.glob<Written[]>('./written/*.json', { eager: true, import: 'default' });

export const writtenQuestions = (language: BankLanguage): BankQuestion[] =>
  QUIZ_SUBJECTS.flatMap((subject) =>
    (FILES[`./written/${subject}.json`] ?? []).map((question): BankQuestion => ({
      id: question.id,
      source: 'written',
      subject,
      grade: question.grade,
      ...question[language],
    })),
  );
