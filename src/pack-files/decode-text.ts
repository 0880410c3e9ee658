// Turns a file's bytes into text, and guesses the encoding if the person has not named one.

import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { MOST_FILE_BYTES } from '../engine/questions/packs/pack';
import { ok, refuse, type Result } from '../engine/result';
import { message, type Message } from '../messages/message';

/**
 * The detector examines the whole file, because its only accented letter may be on the last line. The list of encodings
 * is short on purpose, since each extra one causes wrong guesses. With Central European on it, an English £ becomes Ł.
 */
const DETECTION = {
  maxBytes: MOST_FILE_BYTES,
  compatNames: false,
  includeEncodings: [
    ...['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'],
    ...['cp1252', 'mac-roman', 'cp1251', 'big5hkscs', 'gb18030', 'cp932', 'cp949'],
  ],
};

/**
 * The result names the encoding only if the person stated it, or if it is a guess other than ASCII or Unicode. The guess
 * is made from `sample`, which may leave out the pictures of a large file.
 */
export function decodeBytes(
  bytes: Uint8Array,
  statedEncoding?: string,
  sample = bytes,
): Result<{ text: string; encoding?: string }, Message> {
  const encoding = statedEncoding ?? chardet.detect(sample, DETECTION).encoding ?? '';
  if (!iconv.encodingExists(encoding)) return refuse(message('packFile.otherKind'));
  const isCertain = statedEncoding === undefined && /^(ascii|utf)/.test(encoding);
  return ok({ text: iconv.decode(bytes, encoding), encoding: isCertain ? undefined : encoding });
}
