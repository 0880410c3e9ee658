import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { MOST_FILE_BYTES } from '../engine/questions/packs/pack';
import { ok, refuse, type Result } from '../engine/result';
import { message, type Message } from '../messages/message';

/**
 * The whole file is looked at, since its only accent may be on the last line. Each further encoding would misread
 * some file that is read well now: with Central European on the list, an English £ becomes Ł.
 */
const DETECTION = {
  maxBytes: MOST_FILE_BYTES,
  compatNames: false,
  includeEncodings: [
    ...['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'],
    ...['cp1252', 'mac-roman', 'cp1251', 'big5hkscs', 'gb18030', 'cp932', 'cp949'],
  ],
};

/** `encoding` is given only where it was a guess among others that fit, or was named by the person. */
export function decodeText(
  bytes: Uint8Array,
  statedEncoding?: string,
): Result<{ text: string; encoding?: string }, Message> {
  const encoding = statedEncoding ?? chardet.detect(bytes, DETECTION).encoding ?? '';
  if (!iconv.encodingExists(encoding)) return refuse(message('packFile.otherKind'));
  const isCertain = statedEncoding === undefined && /^(ascii|utf)/.test(encoding);
  return ok({ text: iconv.decode(bytes, encoding), encoding: isCertain ? undefined : encoding });
}
