// This folder turns a file of questions, or pasted text, into a `Reading`: the questions that were found, and notes on
// what was left out. write-pack.ts goes the other way. Main runs this code in a worker, and the command line calls it
// directly.
//
// The format is detected from the content, never from the file's name. It then takes one of three routes:
//
// - Spreadsheets, CSV, JSON and Anki become a sheet. `sheets/` works out what each column holds.
// - Word, HTML, Markdown and plain text become a document (`word/`, `markup/`). `documents/` finds the questions in it.
// - Formats that state their answers exactly, such as GIFT and QTI, are parsed in `quiz-formats/`.
//
// Each route gives drafts, and draft.ts turns them into the `Reading`.
//
// A question is "ticked" when we know which choice is right. Every reader keeps one rule: it ticks an answer only on
// evidence in the file. Otherwise it leaves the question unticked, or asks the person. That sometimes costs a click,
// but a wrong tick would teach a class the wrong answer.

import { MOST_FILE_BYTES, MOST_FILE_BYTES_WITH_PICTURES } from '../engine/questions/packs/pack';
import { andThen, ok, refuse, type Result } from '../engine/result';
import type { Message } from '../messages/message';
import { orRefusal, TOO_LARGE } from './limits';
import { withoutWrittenPictures } from './pictures/written-pictures';
import { readText } from './read-text';
import { readZippedFile } from './read-zip';
import type { Contents, Guidance, Reading } from './reading';

/** A large text's bytes without its pictures. It is undefined if the text is over either limit on a file's size. */
function measuredPartOf(bytes: Uint8Array): Uint8Array | undefined {
  if (bytes.length <= MOST_FILE_BYTES) return bytes;
  if (bytes.length > MOST_FILE_BYTES_WITH_PICTURES) return undefined;
  const rest = withoutWrittenPictures(Buffer.from(bytes).toString('latin1'));
  return rest.length <= MOST_FILE_BYTES ? Buffer.from(rest, 'latin1') : undefined;
}

const fits = (text = ''): boolean => measuredPartOf(Buffer.from(text)) !== undefined;

/**
 * Reads a file or pasted text. `title` is used if the file has no title of its own. If the reading has a doubt, ask the
 * person, and call this again with their answer as `guidance`.
 */
export async function readPack(
  contents: Contents,
  title: string,
  guidance: Guidance = {},
): Promise<Result<Reading, Message>> {
  if ('text' in contents) {
    const { text, html } = contents;
    return fits(text)
      ? orRefusal(() => readText(text, title, guidance, fits(html) ? html : undefined))
      : refuse(TOO_LARGE);
  }
  if (contents.length > MOST_FILE_BYTES_WITH_PICTURES) return refuse(TOO_LARGE);
  const signature = String.fromCharCode(...contents.subarray(0, 4));
  if (signature === '%PDF') return refuse({ id: 'packFile.pdf' });
  if (signature === 'PK\x03\x04') return orRefusal(() => readZippedFile(contents, title, guidance));
  const words = measuredPartOf(contents);
  if (!words) return refuse(TOO_LARGE);
  // The encoding detector is slow to load, so it is imported only when it is needed.
  const { decodeBytes } = await import('./decode-text');
  return andThen(decodeBytes(contents, guidance.encoding, words), ({ text, encoding }) =>
    andThen(
      orRefusal(() => readText(text, title, guidance)),
      (reading) => ok({ ...reading, ...(encoding && { encoding }) }),
    ),
  );
}
