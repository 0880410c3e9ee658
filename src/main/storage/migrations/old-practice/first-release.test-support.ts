import * as v from 'valibot';
import type { MillionaireOptions } from '../../../../engine/millionaire/options';
import { storeQuestion } from '../../../../engine/questions/stored/stored-question';
import { PracticePlanSchema, practiceQuestions } from './first-release';

/** The options of a migrated game of the first release's practice. Tests use one to choose which sums are asked. */
export function firstReleasePractice(choice: object): MillionaireOptions {
  const plan = { mode: 'practice', level: 'junior', operations: [], tables: [], facts: [], ...choice };
  return {
    mode: 'practice',
    asked: practiceQuestions(v.parse(PracticePlanSchema, plan), 1).map(storeQuestion),
  };
}
