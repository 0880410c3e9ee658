import { createInterface } from 'node:readline';
import { styleText } from 'node:util';
import type { Result } from '../engine/result';

export const EXIT = { success: 0, failure: 1, wrongCall: 2 } as const;

export class InputEnded extends Error {
  override message = 'The input ended before the game did.';
}

export const print = (text = ''): void => void process.stdout.write(`${text}\n`);

export const paint = (style: Parameters<typeof styleText>[0], text: string): string =>
  process.stdout.isTTY && !process.env.NO_COLOR ? styleText(style, text) : text;

/** Prompts until a reply is accepted. A refused one gets its reason on standard error, and costs nothing. */
export type Ask = <T>(prompt: string, accept: (reply: string) => Result<T>) => Promise<T>;

async function* replies(unit: 'word' | 'line'): AsyncGenerator<string, void> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    // To JavaScript a byte-order mark is white space, so both forms drop it.
    yield* unit === 'word' ? (line.match(/\S+/g) ?? []) : [line.trim()];
  }
}

export async function converse(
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
        const result = accept(reply.value);
        if (result.ok) return result.value;
        console.error(result.reason);
      }
    });
  } finally {
    process.stdin.destroy();
  }
}
