// Reads the JSON that the Open Trivia Database returns. Its text is encoded as HTML entities, URL escapes or Base64.

import { isUtf8 } from 'node:buffer';
import { unescape } from 'node:querystring';
import { decodeHTMLStrict } from 'entities/decode';
import * as v from 'valibot';
import { MOST_QUESTIONS } from '../../engine/questions/packs/pack';
import { message } from '../../messages/message';
import { difficultyNamed } from '../difficulty';
import { rightAndWrong, type DraftOrNote } from '../draft';

const Text = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String));
const Entry = v.object({
  question: Text,
  correct_answer: Text,
  incorrect_answers: v.array(Text),
  difficulty: v.nullish(Text, ''),
  explanation: v.nullish(Text, ''),
});
type Entry = v.InferOutput<typeof Entry>;

/** A file may hold the whole reply, or only its list of results. */
const Entries = v.union([
  v.array(v.unknown()),
  v.pipe(
    v.object({ results: v.array(v.unknown()) }),
    v.transform(({ results }) => results),
  ),
]);

const fromBase64 = (text: string): Buffer => Buffer.from(text, 'base64');
const isBase64 = (text: string): boolean =>
  fromBase64(text).toString('base64') === text && isUtf8(fromBase64(text));

/**
 * Chooses how to decode the text. The file does not name its encoding, and one short answer could be valid in any of
 * them. So all of the file's texts are examined together.
 */
function decoderFor(entries: Entry[]): (text: string) => string {
  const texts = entries.flatMap((entry) => [
    entry.question,
    entry.correct_answer,
    ...entry.incorrect_answers,
  ]);
  if (texts.every(isBase64)) return (text) => fromBase64(text).toString();
  const has = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text));
  if (has(/\s/) || !has(/%[\da-f]{2}/i)) return (text) => decodeHTMLStrict(text);
  // The older of the database's two URL encodings writes a space as a plus sign.
  return has(/%20/) ? (text) => unescape(text) : (text) => unescape(text.replaceAll('+', ' '));
}

/** Returns undefined for JSON of any other shape. */
export function readOpenTrivia(json: unknown): DraftOrNote[] | undefined {
  const list = v.safeParse(Entries, json);
  if (!list.success) return undefined;
  // One more than the limit is enough to have the file refused.
  const parsed = list.output
    .slice(0, MOST_QUESTIONS + 1)
    .map((entry) => v.safeParse(Entry, entry, { abortEarly: true }));
  const entries = parsed.flatMap((entry) => (entry.success ? [entry.output] : []));
  if (entries.length === 0 && parsed.length > 0) return undefined;

  const decode = decoderFor(entries);
  const plain = (text: string): string => decode(text).trim();
  return parsed.map((entry, index): DraftOrNote => {
    const where = message('packPlace.question', { number: index + 1 });
    if (!entry.success) return { where, text: '', reason: message('packSkip.incomplete') };
    const { question, correct_answer, incorrect_answers, difficulty, explanation } = entry.output;
    return {
      where,
      text: plain(question),
      ...rightAndWrong(plain(correct_answer), incorrect_answers.map(plain)),
      explanation: plain(explanation),
      difficulty: difficultyNamed(plain(difficulty)),
    };
  });
}
