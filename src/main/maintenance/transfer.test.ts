// What an import adds to a computer, and what it leaves as it is.

import { describe, expect, test } from 'vitest';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { eventually, launch, lockDatabase, relaunch, withGames } from '../saves.test-support';
import {
  everythingIn,
  exported,
  PRACTICE,
  usedCopy,
  inWords,
  previewOf,
  send,
} from '../transfer.test-support';

const JUNIOR = { show: 'millionaire', options: { mode: 'junior' } };

test('everything moves to a new computer, and a second import adds nothing', async () => {
  const [home, school] = [usedCopy(), launch()];
  const report = { added: ['4 games', 'Player “Mei”', 'Player “小明”'] };
  expect([inWords(await previewOf(home, school)), school.gamesByName]).toEqual([report, { Player: 0 }]);
  expect([await send(home, school), await send(home, school)]).toEqual([report, {}]);
  const next = Object.assign(relaunch(school), { now: home.now });
  expect(everythingIn(next)).toEqual(everythingIn(home));
  expect(next.progress.accuracy[0].days).toHaveLength(2);
});

test('an import leaves names and settings as they are here', async () => {
  const copy = usedCopy();
  const file = await exported(copy);
  copy.act(() => copy.players.rename(copy.players.current.id, 'Renamed'));
  copy.act(() => copy.storage.settings.change({ pace: 'show' }));
  const before = everythingIn(copy);
  unwrap(await copy.importFrom(file));
  expect(everythingIn(copy)).toEqual(before);
});

test('on a new install, whoever has started a game is still playing after an import and a choice of level', async () => {
  const copy = launch();
  copy.start();
  const { id } = copy.players.current;
  await send(usedCopy(), copy);
  copy.act(() => copy.players.remember({ millionaire: JUNIOR.options }));
  for (const now of [copy, relaunch(copy)])
    expect(now.lobby).toMatchObject({
      player: { id, remembered: { millionaire: JUNIOR.options } },
      openGames: [{}],
    });
});

describe('a game that is on both computers', () => {
  async function shared() {
    const [home, school] = [withGames(0), launch()];
    const { id } = home.start(PRACTICE);
    home.play(2);
    await send(home, school);
    school.games.show(id);
    return { home, school };
  }
  const asked = (copy) => copy.progress.accuracy[0].days[0].asked;

  test.each([
    ['further', 3, 'open'],
    ['to its end', Infinity, 'finished'],
  ])(
    'played %s elsewhere replaces its shorter self, and no answer counts twice',
    async (_how, moves, state) => {
      const { home, school } = await shared();
      school.play(moves);
      expect(await send(school, home)).toEqual({ updated: ['1 game'] });
      expect([home.stored(state), home.gamesByName, asked(home)]).toEqual([
        school.stored(state),
        { Mei: 1 },
        asked(school),
      ]);
    },
  );

  test('played further here stays as it is', async () => {
    const { home, school } = await shared();
    home.play(3);
    const before = everythingIn(home);
    expect(await send(school, home)).toEqual({});
    expect(everythingIn(home)).toEqual(before);
  });

  test('finished or started over here never comes back as open', async () => {
    for (const end of [(home) => home.play(), (home) => home.start(PRACTICE)]) {
      const { home, school } = await shared();
      home.play(1);
      end(home);
      school.play(2);
      const before = home.lobby.openGames;
      await send(school, home);
      expect(home.lobby.openGames).toEqual(before);
    }
  });

  test('a Deal game that was started over, with no move made, stays so too', async () => {
    const copy = withGames(0);
    copy.start();
    const file = await exported(copy);
    const { id } = copy.start();
    unwrap(await copy.importFrom(file));
    expect(copy.lobby.openGames).toMatchObject([{ id }]);
  });
});

test('nothing is imported while nothing can be saved', async () => {
  const [file, copy] = [await exported(withGames(2)), withGames(0)];
  const unlock = lockDatabase(copy.folder);
  expect(english.say((await copy.importFrom(file)).reason)).toContain('until saving resumes');
  unlock();
  await eventually(() => expect(copy.storage.database.isOnFile).toBe(true));
  expect(inWords(unwrap(await copy.importFrom(file))).added[0]).toBe('2 games');
});
