// What an export says that it holds.

import { describe, expect, test } from 'vitest';
import { english } from '../../messages/words';
import { makeUnreadable, launch, restrict, withGames, withSql } from '../saves.test-support';

describe('an export says what it holds', () => {
  async function outcomeOf(copy, file = `${copy.folder}.json`) {
    const result = await copy.exportTo(file);
    return result.ok ? [result.value.isWhole, english.say(result.value.outcome)] : english.say(result.reason);
  }

  test('when that is everything', async () => {
    expect(await outcomeOf(withGames(3))).toEqual([true, 'Saved saves.json, with 3 games.']);
  });

  test('when the earlier games cannot be read', async () => {
    const before = withGames(200);
    before.stop();
    makeUnreadable(before.folder, 'primetime.db');
    const copy = launch(before.folder);
    copy.start();
    copy.play();
    expect(await outcomeOf(copy)).toEqual([
      false,
      expect.stringContaining('holds 1 game, but may lack some work'),
    ]);
  });

  test('when a game is damaged', async () => {
    const copy = withGames(3);
    withSql(copy.storage.database.file.path, `UPDATE games SET game = '' WHERE id = 'game-1'`);
    expect(await outcomeOf(copy)).toEqual([
      false,
      'Saved saves.json, with 2 games, but not what is damaged.',
    ]);
  });

  test.skipIf(process.env.WINE_PROGRAMS)('and takes what could not be saved', async () => {
    const before = withGames(3);
    before.stop();
    restrict(before.folder, 0o444, ['primetime.db']);
    const copy = launch(before.folder);
    copy.start();
    expect(await outcomeOf(copy)).toEqual([true, 'Saved saves.json, with 4 games.']);
  });

  test('or why it was not saved', async () => {
    const copy = withGames(1);
    expect(await outcomeOf(copy, `${copy.storage.settings.file}/export.json`)).toMatch(
      /^Not saved\. export\.json/,
    );
  });
});
