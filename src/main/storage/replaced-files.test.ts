// Files that another program replaces while the app is open.

import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { databaseOf, playAGame, launch, relaunch, withGames } from '../saves.test-support';

const onWindows = process.platform === 'win32';

const overwrite = (from, to) => fs.writeFileSync(to, fs.readFileSync(from));
// Windows does not let a file that is open be renamed over.
const ways = { 'written over': overwrite, ...(onWindows ? {} : { 'renamed over': fs.renameSync }) };

test.each(Object.entries(ways))(
  '%s: it opens what is there, says so, and adds the game in hand',
  (_how, replace) => {
    const [copy, other] = [withGames(2), launch()];
    other.addPlayer('Ola');
    playAGame(other);
    other.act(() => other.storage.settings.change({ volume: 0.3 }));
    other.stop();
    copy.start();
    copy.play(2);
    for (const name of ['primetime.db', 'settings.json', 'scores.json'])
      replace(path.join(other.folder, name), path.join(copy.folder, name));
    copy.play();
    expect(copy.repairs).toEqual([expect.stringContaining('Another program has replaced your saved games')]);
    for (const now of [copy, relaunch(copy)]) {
      expect(now.gamesByName).toEqual({ Player: 0, Ola: 1, Mei: 1 });
      expect([now.lobby.settings.volume, now.storage.highScores.length]).toEqual([0.3, 2]);
    }
  },
);

test('an earlier copy of the same database is noticed too', () => {
  const copy = withGames(2);
  const earlier = fs.readFileSync(databaseOf(copy));
  copy.addPlayer('Ola');
  fs.writeFileSync(databaseOf(copy), earlier);
  expect([copy.gamesByName, copy.repairs.length]).toEqual([{ Mei: 2 }, 1]);
});
