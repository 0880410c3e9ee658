// Every way in which a database of format 2 can be opened must convert its games of Practice.

import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { viewOf } from '../../../../engine/records/record';
import { unwrap } from '../../../../engine/result';
import { copyOfFixture, fixture, launch, opened, withSql } from '../../../saves.test-support';
import { backupsIn } from '../../backups';
import { databaseIn } from '../../database-file';

/** The view of each stored game of Practice. */
const practiceIn = (copy) =>
  ['finished', 'open', 'abandoned']
    .flatMap((state) => copy.stored(state))
    .filter(({ record }) => ['adaptive', 'practice'].includes(record.options.mode))
    .map(({ record }) => unwrap(viewOf(record)));

async function expected() {
  const views = practiceIn(await opened(copyOfFixture(2)));
  expect(views.length).toBeGreaterThan(0);
  return views;
}

test('an imported backup', async () => {
  const copy = launch();
  const { sections } = unwrap(await copy.importFrom(backupsIn(copyOfFixture(2))[0].file));
  expect([sections.leftOut.lines, practiceIn(copy)]).toEqual([[], await expected()]);
});

test('a backup that replaces a lost database', async () => {
  const folder = copyOfFixture(2);
  fs.rmSync(databaseIn(folder));
  expect(practiceIn(await opened(folder))).toEqual(await expected());
});

test('a damaged database that is salvaged', async () => {
  const first = launch();
  first.stop();
  const bytes = fs.readFileSync(databaseIn(fixture(2, 'saves')));
  // The second page holds the revisions.
  fs.writeFileSync(`${databaseIn(first.folder)}.damaged-0123abcd.unread`, bytes.fill(0xff, 4096, 8192));
  expect(practiceIn(await opened(first.folder))).toEqual(await expected());
});

test('a long history is converted behind the upgrade dialog, and a short one without it', async () => {
  const folder = copyOfFixture(2);
  withSql(
    databaseIn(folder),
    `WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 100)
     INSERT INTO games SELECT NULL, 'copy-' || n, player_id, 'abandoned', show, is_ranked, place, game
     FROM copies, (SELECT * FROM games WHERE game LIKE '%"adaptive"%' LIMIT 1)`,
  );
  const shownFor = async (copy) => {
    copy.tasks.onChange = vi.fn();
    await copy.ready;
    return copy.tasks.onChange.mock.calls.map(([task]) => task);
  };
  const long = launch(folder);
  const shown = await shownFor(long);
  expect([shown[0].kind, shown.at(-2).share > 0.9, shown.at(-1)]).toEqual(['upgrade', true, null]);
  expect(practiceIn(long)).toHaveLength((await expected()).length + 100);
  expect([long.notSaving, long.failures]).toEqual([null, []]);
  expect(await shownFor(launch(copyOfFixture(2)))).toEqual([]);
});
