import fs from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { MERGE_SECTIONS, type MergeChoices, type MergeReport } from '../contract/data';
import type { Setup } from '../engine/records/setup';
import { present, unwrap } from '../engine/result';
import { english } from '../messages/words';
import type { RunningCopy } from './running-copy.test-support';
import { withGames } from './saves.test-support';
import { firstReleasePractice } from './storage/migrations/old-practice/first-release.test-support';

/**
 * Exports a copy's data, and returns the file. If `change` is given, it edits the lines, and another library zips them
 * again.
 */
export async function exported(copy: RunningCopy, change?: (text: string) => string): Promise<string> {
  const file = `${copy.folder}.zip`;
  unwrap(await copy.exportTo(file));
  if (!change) return file;
  const text = strFromU8(present(unzipSync(fs.readFileSync(file))['primetime.jsonl']));
  fs.writeFileSync(file, zipSync({ 'primetime.jsonl': strToU8(change(text)) }));
  return file;
}

/** Returns a report's lines in English, leaving out the empty sections. */
export const inWords = ({ sections }: MergeReport): Record<string, string[]> =>
  Object.fromEntries(
    MERGE_SECTIONS.filter((name) => sections[name].count > 0).map((name) => [
      name,
      sections[name].lines.map((line) => english.say(line)),
    ]),
  );

/** Exports from one computer and imports on the other. */
export async function send(
  from: RunningCopy,
  to: RunningCopy,
  { change, ...choices }: MergeChoices & { change?: (text: string) => string } = {},
): Promise<Record<string, string[]>> {
  return inWords(unwrap(await to.importFrom(await exported(from, change), choices)));
}

export const previewOf = async (from: RunningCopy, to: RunningCopy): Promise<MergeReport> =>
  unwrap(await to.importFrom(await exported(from), 'preview'));

export const PRACTICE: Setup = {
  show: 'millionaire',
  options: firstReleasePractice({ operations: ['add'] }),
};

export const everythingIn = (copy: RunningCopy): object => ({
  lobby: copy.lobby,
  progress: copy.progress,
  games: ['finished', 'open', 'abandoned'].map((state) => copy.stored(state)),
  highScores: copy.storage.highScores,
});

/** Makes a copy with two players. The second has started one practice over, and answered another over two days. */
export function usedCopy(): RunningCopy {
  const copy = withGames(2);
  copy.addPlayer('小明');
  copy.act(() => copy.storage.settings.change({ pace: 'quick' }));
  for (const moves of [2, 4]) {
    copy.start(PRACTICE);
    copy.play(moves);
  }
  copy.now += 86_400_000;
  copy.play(4);
  return copy;
}
