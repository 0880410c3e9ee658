import fs from 'node:fs';
import path from 'node:path';
import { writeFileSync } from 'atomically';
import { FinishedGameSchema, type FinishedGame } from '../../engine/records/saved-game';
import { FileCopy, repairMessage, type Contents, type Reporter } from './file-copy';
import { STORAGE_VERSION } from './schemas';
import { parseJson } from './json-text';

const HEADER = `${JSON.stringify({ format: STORAGE_VERSION })}\n`;
const toLines = (games: Iterable<FinishedGame>): string =>
  [...games].map((game) => `${JSON.stringify(game)}\n`).join('');

/** The size of a file that starts and ends as it should, 0 if there is none, and otherwise NaN. */
function soundSize(file: string): number {
  if (!fs.existsSync(file)) return 0;
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, 'r');
    const { size } = fs.fstatSync(descriptor);
    const ends = Buffer.alloc(HEADER.length + 1);
    fs.readSync(descriptor, ends, 0, HEADER.length, 0);
    fs.readSync(descriptor, ends, HEADER.length, 1, Math.max(0, size - 1));
    return ends.toString() === `${HEADER}\n` ? size : NaN;
  } catch {
    return NaN;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

function readCopy(copy: FileCopy): Contents<FinishedGame> {
  return copy.read(FinishedGameSchema, (text) => {
    const lines = text
      .split('\n')
      .filter((line) => line.trim() !== '')
      .map(parseJson);
    // Any other first line is read as a game, so that a lost header does not cost one.
    const [header] = lines;
    return { header, items: JSON.stringify(header) === HEADER.trim() ? lines.slice(1) : lines };
  });
}

/** Every finished game, one a line, in two copies. Launching and playing only look at the files' ends. */
export class HistoryFile {
  private readonly copies: [FileCopy, FileCopy];
  private games: Map<string, FinishedGame> | null = null;
  private toAppend: FinishedGame[] = [];
  private mustRewrite = false;
  private size = 0;

  constructor(
    folder: string,
    private readonly reporter: Reporter,
  ) {
    const copy = (name: string): FileCopy => new FileCopy(path.join(folder, name), reporter);
    this.copies = [copy('history.jsonl'), copy('history.backup.jsonl')];
    this.size = soundSize(this.copies[0].file);
    this.mendIfChanged();
  }

  get isSaved(): boolean {
    return !this.mustRewrite && this.toAppend.length === 0;
  }

  /** The earliest first. */
  all(): FinishedGame[] {
    return [...this.loaded().values()].sort((a, b) => a.finishedAt - b.finishedAt);
  }

  of(playerId: string): FinishedGame[] {
    return this.all().filter((game) => game.playerId === playerId);
  }

  get(id: string): FinishedGame | undefined {
    return this.loaded().get(id);
  }

  add(game: FinishedGame): void {
    if (this.games?.has(game.id)) return;
    this.games?.set(game.id, game);
    this.toAppend.push(game);
  }

  deletePlayer(playerId: string): void {
    const games = this.loaded();
    for (const game of games.values()) if (game.playerId === playerId) games.delete(game.id);
    this.mustRewrite = true;
  }

  save(): void {
    if (this.isSaved) return;
    if (!this.mustRewrite) this.mendIfChanged();
    const text = this.mustRewrite ? HEADER + toLines(this.all()) : toLines(this.toAppend);
    for (const copy of this.copies) {
      copy.keepDamagedBytes();
      if (this.mustRewrite) writeFileSync(copy.file, text);
      // Written whole the first time, so that a kill cannot leave an empty file.
      else if (this.size === 0) writeFileSync(copy.file, HEADER + text);
      else fs.appendFileSync(copy.file, text, { flush: true });
    }
    this.size = soundSize(this.copies[0].file);
    this.toAppend = [];
    this.mustRewrite = false;
  }

  private mendIfChanged(): void {
    if (this.copies.every((copy) => soundSize(copy.file) === this.size)) return;
    this.load();
    this.mustRewrite = true;
  }

  private loaded(): Map<string, FinishedGame> {
    return this.games ?? this.load();
  }

  private load(): Map<string, FinishedGame> {
    const [main, backup] = [readCopy(this.copies[0]), readCopy(this.copies[1])];
    const games = new Map(main.records.map((game) => [game.id, game]));
    // The backup is written second, so a game that only it has was lost from the file itself.
    const wasCut = backup.records.some((game) => !games.has(game.id));
    if (wasCut && main.state === 'good') {
      main.state = 'damaged';
      this.copies[0].markDamaged();
    }
    if (wasCut || main.state === 'damaged' || backup.state === 'damaged') {
      this.reporter.repaired(repairMessage(this.copies[0], main, backup));
      this.mustRewrite = true;
    }
    for (const game of [...backup.records, ...(this.games?.values() ?? []), ...this.toAppend]) {
      if (!games.has(game.id)) games.set(game.id, game);
    }
    this.games = games;
    return games;
  }
}
