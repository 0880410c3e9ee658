import { formatNumber } from './numbers';

/** Words about maths, as data. Their text is in the catalogue's maths part, whose test checks every id. */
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
