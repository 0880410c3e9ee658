import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { parseJson } from '../json-text';

const DIGEST_LENGTH = 16;

/**
 * Parses JSON and checks it against a schema. Returns undefined if either fails, so that a caller can skip one damaged
 * row.
 */
export function parseAs<T>(schema: v.GenericSchema<unknown, T>, text: string | undefined): T | undefined {
  if (text === undefined) return undefined;
  const parsed = v.safeParse(schema, parseJson(text));
  return parsed.success ? parsed.output : undefined;
}

/** Whether two values are equal as JSON. The order of keys, and keys whose value is undefined, make no difference. */
export function isSame(a: unknown, b: unknown): boolean {
  const [first, second] = [JSON.stringify([a]), JSON.stringify([b])];
  return first === second || isDeepStrictEqual(JSON.parse(first), JSON.parse(second));
}

/** Returns a short hash of a value, which is the same on every computer. */
export const digestOf = (value: unknown): string =>
  hash('sha256', JSON.stringify(value)).slice(0, DIGEST_LENGTH);
