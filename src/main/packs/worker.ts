import type { Separator } from '../../csv/write-csv';
import type { Pack } from '../../engine/questions/packs/pack';
import { ok } from '../../engine/result';
import { readPack } from '../../pack-files/read-pack';
import type { Contents, Guidance, WrittenFormat } from '../../pack-files/reading';
import { writePack } from '../../pack-files/write-pack';
import { answerJobs } from '../workers/answer-jobs';

export type PackFileJob =
  | { contents: Contents; title: string; guidance: Guidance }
  | { pack: Pack; format: WrittenFormat; separator: Separator; pictures: ReadonlyMap<string, Uint8Array> };

answerJobs<PackFileJob>(async (job) =>
  'pack' in job
    ? ok(await writePack(job.pack, job.format, job.separator, job.pictures))
    : readPack(job.contents, job.title, job.guidance),
);
