import { styleText } from 'node:util';

export const EXIT = { success: 0, failure: 1, usageError: 2 } as const;

export class InputEnded extends Error {
  override message = 'The input ended before the game did.';
}

export const print = (text = ''): void => void process.stdout.write(`${text}\n`);

export const styled = (style: Parameters<typeof styleText>[0], text: string): string =>
  process.stdout.isTTY && !process.env.NO_COLOR ? styleText(style, text) : text;
