import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { Result } from '../engine/result';
import { asTyped } from '../engine/typed-number';
import type { Message } from '../messages/message';
import { english } from '../messages/words';
import { InputEnded, print } from './terminal';

/** The engine refuses by id, and the command line in its own words. */
export type Reason = Message | string;

/** Prompts until a reply is accepted. A refused one gets its reason on standard error, and costs nothing. */
type Ask = <T>(prompt: string, accept: (reply: string) => Result<T, Reason>) => Promise<T>;

const LONGEST_LINE = 1_000_000;

/** readline would gather a line of any length, until memory ran out. */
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
    // To JavaScript a byte-order mark is white space, so both forms drop it.
    yield* unit === 'word' ? (line.match(/\S+/g) ?? []) : [line.trim()];
  }
}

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
