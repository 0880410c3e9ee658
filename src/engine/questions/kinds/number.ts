// A number question: the player types a number, and it is judged by its value. So 0.5 and 1/2 are the same response.

import * as v from 'valibot';
import type { QuestionKind } from './kind';
import { isNumeral, valueOfNumeral, type Numeral } from './numeral';

export interface NumberFields {
  kind: 'number';
  /** A number question has no choices, so this is empty. */
  choices: readonly string[];
  answer: Numeral;
  /** How far from the answer a right response may be, on either side. */
  tolerance: Numeral;
  /** The unit, such as `m/s`, which is shown beside the box. It may be empty. */
  unit: string;
}

interface ShownNumber {
  kind: 'number';
  choices: never[];
  unit: string;
  tolerance: Numeral;
}

const NumeralSchema = v.custom<Numeral>(isNumeral);

const isWithin = (tolerance: Numeral, a: Numeral, b: Numeral): boolean =>
  valueOfNumeral(a).sub(valueOfNumeral(b)).abs().lte(valueOfNumeral(tolerance));

export const number: QuestionKind<NumberFields, ShownNumber> = {
  fieldsSchema: v.object({
    kind: v.literal('number'),
    choices: v.pipe(v.array(v.string()), v.empty()),
    answer: NumeralSchema,
    tolerance: NumeralSchema,
    unit: v.string(),
  }),
  responseSchema: NumeralSchema,
  accepts: (_question, response, ruledOut) =>
    isNumeral(response) && !ruledOut.some((wrong) => isNumeral(wrong) && isWithin('0', wrong, response)),
  listedResponses: () => [],
  isRight: ({ answer, tolerance }, response) => isNumeral(response) && isWithin(tolerance, answer, response),
  allowsSecondTry: () => true,
  // For a number, 50:50 narrows it to a range.
  suitsAid: (_question, aid) => aid !== 'audience',
  shownFields: ({ unit, tolerance }) => ({ kind: 'number', choices: [], unit, tolerance }),
  responseText: ({ unit }, response) => `${response} ${unit}`.trim(),
};
