import { message } from '../../messages/message';
import type { Candidate } from '../reading';
import type { WrittenNumber } from './written-number';

/** The fields of a number question. If its answer, `written`, had two readings, it is flagged with the one that was taken. */
export function numberFieldsOf(
  { value, unit, tolerance, isUncertain }: WrittenNumber,
  written: string,
): Omit<Candidate, 'where' | 'text'> {
  const read = tolerance ? `${value} ± ${tolerance}` : value;
  const id = value.includes('.') && !tolerance ? 'packFlag.readAsDecimal' : 'packFlag.readAs';
  return {
    kind: 'number',
    choices: [value],
    right: 0,
    ...(unit && { unit }),
    ...(tolerance && { tolerance }),
    ...(isUncertain && { flag: message(id, { written, read }) }),
  };
}
