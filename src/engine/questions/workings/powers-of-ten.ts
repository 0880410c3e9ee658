import type { PlaceValueChart } from '../diagrams/place-value';
import { phrase } from '../phrase';
import { worked, type Working } from './working';

/** A chart of a number before and after it is multiplied by 10^`shift`. A negative shift divides. */
export const shiftChart = (number: string, shift: number, result: string): PlaceValueChart => ({
  kind: 'chart',
  rows: [{ number }, { sign: `${shift > 0 ? '×' : '÷'} ${10 ** Math.abs(shift)}`, number: result }],
  shift,
});

const significantDigits = (number: string): string => number.replace('.', '').replace(/^0+|0+$/g, '');
const zerosIn = (number: string): number => number.replace('.', '').length - significantDigits(number).length;

/** The working for multiplying or dividing by 10, 100 or 1,000. */
export function shifting(number: string, shift: number, result: string): Working {
  const places = Math.abs(shift);
  const unit = 10 ** places;
  return worked(
    phrase(shift > 0 ? 'moveLeft' : 'moveRight', { places }),
    [
      phrase(shift > 0 ? 'worthMore' : 'worthLess', { unit }),
      ...(zerosIn(result) > zerosIn(number) || (shift > 0 && result.endsWith('0'))
        ? [phrase('fillWithZeros')]
        : []),
      `${number} ${shift > 0 ? '×' : '÷'} ${unit} = ${result}`,
    ],
    shiftChart(number, shift, result),
  );
}
