// The way in to every reader. A file becomes a sheet (`sheets`), a document (`markup`, `word`, `documents`), or drafts
// straight away (`text`); and `draft.ts` turns what they find into a `Reading`.
//
// All of them keep one rule: an answer is ticked only on evidence in the file. A question with none is kept unticked.

import { MOST_FILE_BYTES } from '../engine/questions/packs/pack';
import { andThen, ok, refuse, type Result } from '../engine/result';
import type { Message } from '../messages/message';
import { orRefusal, TOO_LARGE } from './limits';
import { readText } from './read-text';
import { readZip } from './read-zip';
import type { Contents, Guidance, Reading } from './reading';

/** `title` is for a file that has none of its own. To settle a doubt, call again with the person's `guidance`. */
export async function readPack(
  contents: Contents,
  title: string,
  guidance: Guidance = {},
): Promise<Result<Reading, Message>> {
  const fits = (part: Uint8Array | string = ''): boolean => Buffer.byteLength(part) <= MOST_FILE_BYTES;
  if ('text' in contents) {
    const { text, html } = contents;
    return fits(text)
      ? orRefusal(() => readText(text, title, guidance, fits(html) ? html : undefined))
      : refuse(TOO_LARGE);
  }
  if (!fits(contents)) return refuse(TOO_LARGE);
  const signature = String.fromCharCode(...contents.subarray(0, 4));
  if (signature === '%PDF') return refuse({ id: 'packFile.pdf' });
  if (signature === 'PK\x03\x04') return orRefusal(() => readZip(contents, title, guidance));
  // The detector's tables take a while to load, and a zip has no need of them.
  const { decodeText } = await import('./decode-text');
  return andThen(decodeText(contents, guidance.encoding), ({ text, encoding }) =>
    andThen(
      orRefusal(() => readText(text, title, guidance)),
      (reading) => ok({ ...reading, ...(encoding && { encoding }) }),
    ),
  );
}
