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
  const signed = Object.entries(values).map(([key, value]): [string, typeof value] => [
    key,
    typeof value === 'number' && value < 0 ? formatNumber(value) : value,
  ]);
  return { id: `maths.${name}`, values: Object.fromEntries(signed) };
}
