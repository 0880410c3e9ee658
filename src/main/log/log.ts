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

/** Folders are named after people, so a frame keeps only its file's name. */
const withoutFolders = (frame: string): string => frame.replace(/[^\s(]*[\\/](.*[\\/])?/, '');

/**
 * What went wrong, for a user to send with a report. It holds no names, and stays within two small files.
 * It never throws: a folder that cannot be written is one of the things that go wrong.
 */
export class Log {
  /** The players' names, to be kept out. */
  names: () => string[] = () => [];

  constructor(
    readonly folder: string,
    private readonly clock: Clock,
  ) {}

  /** `event` must be our own words. `error` may be an Error, or a stack trace as text. */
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
      // There is nowhere left to say so.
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

  /** A message ends where it starts to quote a value or a path, since either may be somebody's name. */
  private anonymous(message: string): string {
    const longestFirst = this.names().sort((a, b) => b.length - a.length);
    const nameless = longestFirst.reduce((text, name) => text.replaceAll(name, '…'), message);
    return nameless.slice(0, LONGEST_MESSAGE).replace(QUOTED, '…').replace(PATH, '…');
  }
}
