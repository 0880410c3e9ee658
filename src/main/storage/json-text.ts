import * as v from 'valibot';

/** Decodes text, following its byte-order mark. Windows editors and shells add one when they save a file. */
export const decodeJsonText = (bytes: Uint8Array): string =>
  new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);

/** Parses JSON. Returns undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Returns the format number that a stored file or an export declares, if it has one. */
export const formatOf = (json: unknown): number | undefined =>
  v.is(v.object({ format: v.number() }), json) ? json.format : undefined;
