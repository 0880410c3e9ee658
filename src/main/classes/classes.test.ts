import { describe, expect, test } from 'vitest';
import { DEAL_TV } from '../../engine/records/played.test-support';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { scoreRows } from '../games/score-rows';
import { launch, lockDatabase, playAGame, relaunch, withGames } from '../saves.test-support';
import { deletedIn, editClass, idOf, playerNamesIn, teamsIn } from './classes.test-support';

const IN_TEAMS = 'Name,Team\nAmy,Owls\nBen,Owls\nCat,Owls\nDan,Foxes\nEve,Foxes\nFay,Foxes';
const paste = (copy, id, text, samePeople = []) =>
  editClass(copy, id, { kind: 'add-list', text, samePeople });
const restore = (copy, key) => copy.act(() => unwrap(copy.recentlyDeleted.restore(key)));

describe('teams', () => {
  test('pasting again adds nobody, but applies the teams by name, usual name or number', () => {
    const copy = launch();
    const { id, pupils } = copy.addClass('4B', IN_TEAMS);
    expect(paste(copy, id, 'amy\tFOXES\nBen\t3\nCat\tLeaves\nDan\t1').pupils).toEqual(pupils);
    expect(teamsIn(relaunch(copy), id)).toEqual(['Owls: Dan', 'Foxes: Amy Eve Fay', ': Ben Cat']);
  });

  test('a new team takes the place only of one that the list leaves empty', () => {
    const copy = launch();
    const { id } = copy.addClass('4B', IN_TEAMS);
    paste(copy, id, 'Name,Team\nAmy,Ants\nDan,Ants\nEve,Bees\nFay,Bees');
    expect(teamsIn(copy, id)).toEqual(['Owls: Ben Cat', 'Ants: Amy Dan', 'Bees: Eve Fay']);
  });

  test('adding or removing a pupil, or a team, moves as few others as it can', () => {
    const copy = launch();
    const added = copy.addClass('4B', IN_TEAMS);
    const after = (edit) => editClass(copy, added.id, edit) && teamsIn(copy, added.id).join(' | ');
    expect([
      after({ kind: 'remove', playerId: idOf(added, 'Eve') }),
      after({ kind: 'add-list', text: 'Gus', samePeople: [] }),
      after({ kind: 'team-count', teams: 3 }),
      after({ kind: 'move', playerId: idOf(added, 'Amy'), team: 1 }),
      after({ kind: 'team-count', teams: 2 }),
      after({ kind: 'restore-teams', teams: added.teams }),
    ]).toEqual([
      'Owls: Amy Ben Cat | Foxes: Dan Fay',
      'Owls: Amy Ben Cat | Foxes: Dan Fay Gus',
      'Owls: Amy Ben | Foxes: Dan Fay | : Cat Gus',
      'Owls: Ben | Foxes: Amy Dan Fay | : Cat Gus',
      'Owls: Ben Cat Gus | Foxes: Amy Dan Fay',
      'Owls: Amy Ben Cat | Foxes: Dan Fay Gus',
    ]);
  });

  test('dealing shares everyone out evenly, and the teams keep their names', () => {
    const copy = launch();
    const { id, pupils } = copy.addClass('4B', IN_TEAMS);
    const { teams } = editClass(copy, id, { kind: 'deal', teams: 4 });
    expect(teams.map(({ name, memberIds }) => [name, memberIds.length])).toEqual([
      ['Owls', 2],
      ['Foxes', 2],
      ['', 1],
      ['', 1],
    ]);
    expect(new Set(teams.flatMap(({ memberIds }) => memberIds))).toEqual(
      new Set(pupils.map((pupil) => pupil.id)),
    );
  });

  test('a deleted pupil comes back to her team, even after other edits', () => {
    const copy = launch();
    const added = copy.addClass('4B', IN_TEAMS);
    const { key } = copy.delete('player', idOf(added, 'Amy'));
    editClass(copy, added.id, { kind: 'move', playerId: idOf(added, 'Dan'), team: 0 });
    expect([teamsIn(copy, added.id)[0], deletedIn(copy)]).toEqual([
      'Owls: Ben Cat Dan',
      ['Player “Amy” (4B)'],
    ]);
    restore(copy, key);
    expect(teamsIn(copy, added.id)).toEqual(['Owls: Amy Ben Cat Dan', 'Foxes: Eve Fay']);
  });
});

test('an edit that cannot be made says why, and changes nothing', () => {
  const copy = launch();
  const other = copy.addClass('4A', 'Amy');
  const added = copy.addClass('4B', IN_TEAMS);
  const many = (count, line) => Array.from({ length: count }, (_, row) => line(row)).join('\n');
  expect([
    editClass(copy, added.id, { kind: 'rename', name: ' 4a ' }),
    editClass(copy, added.id, { kind: 'name-team', team: 1, name: 'owls' }),
    editClass(copy, added.id, { kind: 'add-player', playerId: idOf(other, 'Amy') }),
    paste(
      copy,
      added.id,
      many(95, (row) => `Child${row}`),
    ),
    paste(copy, added.id, `Name,Team\n${many(7, (row) => `Child${row},Side${row}`)}`),
    editClass(copy, 'gone', { kind: 'deal', teams: 2 }),
  ]).toEqual([
    'Another class already has that name.',
    expect.stringContaining('Two teams are called “owls”'),
    'This class already has a pupil called Amy. Rename one of them first.',
    expect.stringContaining('That would make 101 pupils'),
    expect.stringContaining('more than 8 teams'),
    'That class is no longer here.',
  ]);
  expect([copy.classes.list, copy.lobby.players.length]).toEqual([[other, added], 8]);
});

test('two computers on one folder keep each other’s edits, even one that had to wait', () => {
  const copy = launch();
  const added = copy.addClass('4B', IN_TEAMS);
  const colleague = launch(copy.folder);
  const unlock = lockDatabase(copy.folder);
  paste(copy, added.id, 'Gus');
  unlock();
  editClass(colleague, added.id, { kind: 'remove', playerId: idOf(added, 'Dan') });
  paste(colleague, added.id, 'Hal');
  copy.storage.save();
  expect(teamsIn(colleague, added.id)).toEqual(['Owls: Amy Ben Cat Gus', 'Foxes: Eve Fay Hal']);
});

describe('two Emmas', () => {
  function withEmmas() {
    const copy = withGames(0);
    const [a, b] = [copy.addClass('4A', 'Emma, Amy'), copy.addClass('4B', 'Emma, Ben')];
    return { copy, a, b };
  }

  test('can be in two classes and at home, but not in one class', () => {
    const { copy, a } = withEmmas();
    copy.addPlayer('Emma');
    const rename = (name) => copy.act(() => copy.players.rename(idOf(a, 'Amy'), name)).ok;
    expect([copy.act(() => copy.players.add('emma')).ok, rename('Emma'), rename('Ben')]).toEqual([
      false,
      false,
      true,
    ]);
    expect(playerNamesIn(copy)).toEqual(['Ben', 'Ben', 'Emma', 'Emma', 'Emma', 'Mei']);
  });

  test('get a number only when they meet: outside any class, or after a restore', () => {
    const { copy, a, b } = withEmmas();
    const { key } = copy.delete('player', idOf(a, 'Amy'));
    paste(copy, a.id, 'Amy');
    restore(copy, key);
    for (const each of [a, b]) editClass(copy, each.id, { kind: 'remove', playerId: idOf(each, 'Emma') });
    expect(
      [idOf(a, 'Amy'), idOf(a, 'Emma'), idOf(b, 'Emma')].map((id) => copy.players.find(id).name),
    ).toEqual(['Amy 2', 'Emma', 'Emma 2']);
  });

  test('are told apart by their classmates, when a list says that they are players already', () => {
    const { copy, b } = withEmmas();
    const list = ['Emma', 'Ben', 'Mei', 'Zoe'].map((name) => ({ name, team: null }));
    expect(
      unwrap(copy.classes.preview(undefined, list)).added.map(({ isPlayer, playerIn }) => [
        isPlayer,
        ...playerIn,
      ]),
    ).toEqual([[true, '4B'], [true, '4B'], [true], [false]]);
    const next = copy.addClass('5B', 'Emma, Ben', ['Emma']);
    expect(['Emma', 'Ben'].map((name) => idOf(next, name) === idOf(b, name))).toEqual([true, false]);
  });

  test('have their class beside their name in the high scores', () => {
    const { copy, b } = withEmmas();
    for (const name of ['Emma', 'Ben']) {
      copy.act(() => copy.players.switchTo(idOf(b, name)));
      playAGame(copy);
    }
    expect(
      scoreRows(copy, DEAL_TV, true)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['Ben', 'Emma (4B)']);
  });
});

describe('deleting a class', () => {
  test('takes its own pupils, but not a player with games from before or a pupil of another class', () => {
    const copy = withGames(1);
    const club = copy.addClass('Club', 'Amy');
    const added = copy.addClass('4B', 'Amy, Ben, Cat, Mei', ['Amy', 'Mei']);
    copy.act(() => copy.players.switchTo(idOf(added, 'Ben')));
    playAGame(copy);
    const { key, label } = copy.delete('class', added.id);
    expect([english.say(label), copy.deleted.length, playerNamesIn(copy), copy.lobby.player.name]).toEqual([
      'Class “4B”, with 2 pupils',
      1,
      ['Amy', 'Mei'],
      'Mei',
    ]);
    restore(copy, key);
    expect([copy.classes.list, copy.gamesByName.Ben, copy.deleted]).toEqual([[added, club], 1, []]);
  });

  test('a pupil of two deleted classes comes back with either, and is then not erased with the other', async () => {
    const copy = launch();
    const classes = [copy.addClass('4B', 'Amy, Ben'), copy.addClass('Club', 'Amy, Cat', ['Amy'])];
    const [first] = classes.map(({ id }) => copy.delete('class', id));
    restore(copy, first.key);
    expect(deletedIn(copy)).toEqual(['Class “Club”, with 1 pupil']);
    unwrap(await copy.recentlyDeleted.erase('all'));
    expect([copy.classes.list, playerNamesIn(copy)]).toEqual([[classes[0]], ['Amy', 'Ben', 'Player']]);
  });
});
