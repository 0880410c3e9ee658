import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { parseJson } from '../json-text';

const DIGEST_LENGTH = 16;

/** Undefined unless the text is JSON of that shape. One unsound row then costs no other. */
export function parseAs<T>(schema: v.GenericSchema<unknown, T>, text: string | undefined): T | undefined {
  if (text === undefined) return undefined;
  const parsed = v.safeParse(schema, parseJson(text));
  return parsed.success ? parsed.output : undefined;
}

/** Whether two values would be stored alike. The order of keys, and keys with no value, make no difference. */
export function isSame(a: unknown, b: unknown): boolean {
  const [first, second] = [JSON.stringify([a]), JSON.stringify([b])];
  return first === second || isDeepStrictEqual(JSON.parse(first), JSON.parse(second));
}

/** A short name for a value, which is the same on every computer. */
export const digestOf = (value: unknown): string =>
  hash('sha256', JSON.stringify(value)).slice(0, DIGEST_LENGTH);
