// Two copies of the app that play in one folder at the same time.

import { expect, test } from 'vitest';
import { DEAL_TV } from '../../engine/records/played.test-support';
import { scoreRows } from '../games/score-rows';
import { launch, relaunch, withGames } from '../saves.test-support';

test('keep both their players and games, move for move, and neither changes who plays in the other', () => {
  const first = withGames(1);
  const second = launch(first.folder);
  first.addPlayer('Ola');
  second.addPlayer('Kai');
  for (const copy of [first, second]) copy.start();
  while ([first, second].map((copy) => copy.play(1).result).includes(null));
  first.act(() => first.storage.settings.change({ muted: true }));
  second.act(() => second.storage.settings.change({ volume: 0.2 }));

  for (const copy of [first, second, launch(first.folder)]) {
    expect([copy.gamesByName, copy.repairs, copy.notSaving]).toEqual([{ Mei: 1, Ola: 1, Kai: 1 }, [], null]);
    expect(scoreRows(copy, DEAL_TV, true)).toHaveLength(3);
  }
  expect([first, second].map(({ players }) => players.current.name)).toEqual(['Ola', 'Kai']);
  expect(relaunch(first).lobby.settings).toMatchObject({ muted: true, volume: 0.2 });
});

test('one game that each plays on in its own way is kept as two', () => {
  const first = withGames(0);
  const { id } = first.start();
  const second = launch(first.folder);
  second.games.show(id);
  first.play(1, 0);
  second.play(1, 1);
  for (const copy of [first, second]) copy.play();
  expect(
    first
      .stored('finished')
      .map(({ record }) => record.moves[0])
      .sort(),
  ).toEqual([1, 2]);
  expect(first.gamesByName).toEqual({ Mei: 2 });
});

test('a player who is deleted in one stays deleted, and the game that they finish in the other waits with them', () => {
  const first = withGames(1);
  const second = launch(first.folder);
  first.start();
  const { key } = second.delete('player', second.players.current.id);
  first.play();
  expect([first.gamesByName, first.storage.highScores]).toEqual([{ Player: 0 }, []]);
  second.act(() => second.recentlyDeleted.restore(key));
  expect(second.gamesByName).toEqual({ Mei: 2 });
});
