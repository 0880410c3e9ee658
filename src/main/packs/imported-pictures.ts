import type { PictureFile } from '../../engine/questions/picture';
import { ok, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import { isCandidate, type Candidate, type Reading } from '../../pack-files/reading';

type Stored = Result<PictureFile, Message>;
type Read = Result<Reading, Message>;

/** Runs work behind the progress dialog. The work reports how much of it is done, from 0 to 1. */
type WithProgress = (work: (onProgress: (share: number) => void) => Promise<void>) => Promise<void>;

/** More pictures or more bytes than this take long enough to need the progress dialog. */
const QUICK = { pictures: 8, bytes: 2 * 2 ** 20 };

/**
 * Stores the pictures of a file that is being imported. A reader gives each picture as the file had it. It has to be
 * turned upright, shrunk and stored before the preview can show it, and that gives it another name.
 */
export class ImportedPictures {
  /** What became of each picture, under the reader's name for it. It spares a second reading of the file the work. */
  private readonly outcomes = new Map<string, Stored>();
  private latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly add: (bytes: Uint8Array) => Promise<Stored>,
    private readonly withProgress: WithProgress,
  ) {}

  /**
   * Returns the reading with stored pictures in place of the file's own. Readings are handled in turn, so that a slow
   * one cannot replace a later one in the preview.
   */
  store(read: Read): Promise<Read> {
    const done = this.latest.then(async () => (read.ok ? ok(await this.withStored(read.value)) : read));
    this.latest = done.catch(() => {});
    return done;
  }

  /** Call this before another file is read. A picture that no pack took may have been removed by then. */
  forget(): void {
    this.latest = this.latest.then(() => this.outcomes.clear());
  }

  private async withStored({ pictures, ...reading }: Reading): Promise<Reading> {
    if (!pictures?.size) return reading;
    const fresh = [...pictures].filter(([file]) => !this.outcomes.has(file));
    const addAll = async (onProgress?: (share: number) => void): Promise<void> => {
      for (const [index, [file, bytes]] of fresh.entries()) {
        this.outcomes.set(file, await this.add(bytes));
        onProgress?.((index + 1) / fresh.length);
      }
    };
    const size = fresh.reduce((sum, [, bytes]) => sum + bytes.length, 0);
    await (fresh.length > QUICK.pictures || size > QUICK.bytes ? this.withProgress(addAll) : addAll());
    return {
      ...reading,
      items: reading.items.map((item) => (isCandidate(item) ? this.swapped(item) : item)),
    };
  }

  private swapped({ picture, ...question }: Candidate): Candidate {
    if (!picture) return question;
    const stored = this.outcomes.get(picture.file);
    if (stored?.ok) return { ...question, picture: { ...stored.value, alt: picture.alt } };
    return { ...question, needsPicture: true, flag: stored?.reason ?? { id: 'picture.unreadable' } };
  }
}
