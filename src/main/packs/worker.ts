import { parentPort } from 'node:worker_threads';
import type { Separator } from '../../csv/write-csv';
import type { Pack } from '../../engine/questions/packs/pack';
import { ok, present } from '../../engine/result';
import { readPack } from '../../pack-files/read-pack';
import type { Contents, Guidance, WrittenFormat } from '../../pack-files/reading';
import { writePack } from '../../pack-files/write-pack';

export type Job =
  | { contents: Contents; title: string; guidance: Guidance }
  | { pack: Pack; format: WrittenFormat; separator: Separator };

const port = present(parentPort);
let done = Promise.resolve();

async function answer(job: Job): Promise<void> {
  port.postMessage(
    'pack' in job
      ? ok(await writePack(job.pack, job.format, job.separator))
      : await readPack(job.contents, job.title, job.guidance),
  );
}

// One at a time, since main takes the answers in the order that it asked.
port.on('message', (job: Job) => void (done = done.then(() => answer(job))));
