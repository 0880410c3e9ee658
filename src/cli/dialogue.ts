import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { Result } from '../engine/result';
import { asTyped } from '../engine/typed-number';
import type { Message } from '../messages/message';
import { english } from '../messages/words';
import { InputEnded, print } from './terminal';

/** Why a reply was refused: a message from the engine, or English text from the command line itself. */
export type Reason = Message | string;

/** Prompts until a reply is accepted. The reason for each refusal goes to standard error. */
type Ask = <T>(prompt: string, accept: (reply: string) => Result<T, Reason>) => Promise<T>;

const LONGEST_LINE = 1_000_000;

/** Throws if a line of input is too long. Otherwise readline would collect it until memory ran out. */
async function* withinLimit(chunks: AsyncIterable<string>): AsyncGenerator<string, void> {
  let length = 0;
  for await (const chunk of chunks) {
    const [continued = '', ...later] = chunk.split(/[\r\n]/);
    length += continued.length;
    if (length > LONGEST_LINE) throw new Error('A line of input can be at most 1,000,000 characters.');
    length = later.at(-1)?.length ?? length;
    yield chunk;
  }
}

async function* replies(unit: 'word' | 'line'): AsyncGenerator<string, void> {
  const input = Readable.from(withinLimit(process.stdin.setEncoding('utf8')));
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    // JavaScript counts a byte-order mark as white space, so both `\S` and `trim` drop it.
    yield* unit === 'word' ? (line.match(/\S+/g) ?? []) : [line.trim()];
  }
}

/**
 * Runs a terminal game, and gives it a function that asks for replies from standard input. A reply is one word or one
 * line. With `echo`, each reply is printed after its prompt.
 */
export async function runDialogue(
  { unit, echo }: { unit: 'word' | 'line'; echo: boolean },
  dialogue: (ask: Ask) => Promise<void>,
): Promise<void> {
  const input = replies(unit);
  try {
    await dialogue(async (prompt, accept) => {
      for (;;) {
        process.stdout.write(prompt);
        const reply = await input.next();
        if (reply.done) throw new InputEnded();
        if (echo) print(reply.value);
        const result = accept(asTyped(reply.value));
        if (result.ok) return result.value;
        console.error(english.say(result.reason));
      }
    });
  } finally {
    process.stdin.destroy();
  }
}
