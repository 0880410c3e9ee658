import fs from 'node:fs';
import path from 'node:path';
import type { Clock } from '../clock';

const MOST_BYTES = 100_000;
const LONGEST_MESSAGE = 300;
const LONGEST_FRAME = 1000;
const MOST_FRAMES = 20;
const FRAME = /^\s+at /;
const QUOTED = /['"`“‘].*/;
const PATH = /\S*[\\/].*/;

/** Keeps only the file's name in a line of a stack trace, because folders are often named after people. */
const withoutFolders = (frame: string): string => frame.replace(/[^\s(]*[\\/](.*[\\/])?/, '');

/**
 * A log of failures, which a user can send with a bug report. It contains no player's name, and never grows beyond two
 * small files. Writing never throws, because a folder that cannot be written is itself one of the failures to expect.
 */
export class Log {
  /** Returns the players' names, so that they can be removed from messages. */
  names: () => string[] = () => [];

  constructor(
    readonly folder: string,
    private readonly clock: Clock,
  ) {}

  /**
   * Adds an entry. `event` is written as it is, so it must hold no user's text. `error` is an Error or a stack trace as
   * text.
   */
  write(event: string, error?: unknown): void {
    const lines = [
      `${new Date(this.clock.now()).toISOString()} ${event}`,
      ...(error === undefined ? [] : this.describe(error)),
    ];
    const file = path.join(this.folder, 'primetime.log');
    try {
      fs.mkdirSync(this.folder, { recursive: true });
      const size = fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
      if (size > MOST_BYTES) fs.renameSync(file, path.join(this.folder, 'primetime.old.log'));
      fs.appendFileSync(file, `${lines.join('\n')}\n`);
    } catch {
      // The log cannot be written, so there is nowhere to report this failure.
    }
  }

  private describe(error: unknown): string[] {
    const [message = '', ...rest] = String(error instanceof Error ? (error.stack ?? error) : error).split(
      '\n',
    );
    const frames = rest
      .filter((line) => FRAME.test(line) && line.length < LONGEST_FRAME)
      .slice(0, MOST_FRAMES);
    return [`  ${this.anonymous(message)}`, ...frames.map(withoutFolders)];
  }

  /**
   * Removes players' names from a message. It also cuts the message at its first quote or path, since either may hold a
   * name.
   */
  private anonymous(message: string): string {
    const longestFirst = this.names().sort((a, b) => b.length - a.length);
    const nameless = longestFirst.reduce((text, name) => text.replaceAll(name, '…'), message);
    return nameless.slice(0, LONGEST_MESSAGE).replace(QUOTED, '…').replace(PATH, '…');
  }
}
