import { formatNumber } from './numbers';

/**
 * Words about maths, kept as data so that they can be shown in any language. The texts are in `messages/en/maths.ts`.
 * The ids are not typed, so `workings.test.ts` checks them.
 */
export interface Phrase {
  id: `maths.${string}`;
  values?: Record<string, string | number | Phrase>;
}

export function phrase(name: string, values?: Phrase['values']): Phrase {
  if (!values) return { id: `maths.${name}` };
  // Replaying a game makes every phrase of its workings, so the values are copied only if one of them must change.
  let signed = values;
  for (const key in values) {
    const value = values[key];
    if (typeof value === 'number' && value < 0) signed = { ...signed, [key]: formatNumber(value) };
  }
  return { id: `maths.${name}`, values: signed };
}
