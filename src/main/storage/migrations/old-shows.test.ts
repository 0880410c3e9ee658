import * as v from 'valibot';
import { expect, test } from 'vitest';
import { QUIZ } from '../../../engine/hosting/hosted.test-support';
import { HostedGameSchema } from '../../../engine/hosting/record';
import { replayHosted } from '../../../engine/hosting/rules';
import { roomView } from '../../../engine/hosting/view';
import { unwrap } from '../../../engine/result';
import { showsIn } from '../../making.test-support';
import { copyOfFixture, opened, withSql } from '../../saves.test-support';
import { showFromOld } from './old-shows';

const oldShow = (options, teams, moves) => ({
  id: 'old',
  playedAt: 1,
  record: {
    rules: 1,
    options,
    teams: teams.map((name) => ({ name, members: [] })),
    names: [],
    seed: 1,
    moves,
  },
});
const roomOf = (old) => roomView(unwrap(replayHosted(v.parse(HostedGameSchema, showFromOld(old)).record)));

test('an entry goes to the seat at its team’s position', () => {
  const moves = [{ kind: 'next' }, { kind: 'enter', team: 1, entry: 'C' }, { kind: 'next' }];
  expect(roomOf(oldShow(QUIZ, ['Owls', 'Foxes'], moves)).seats).toMatchObject([
    { name: 'Owls', response: null },
    { name: 'Foxes', response: 'C' },
  ]);
});

test('a show of hands becomes the audience’s votes', () => {
  const moves = [{ kind: 'next' }, { kind: 'audience', hands: [2, 1, 0, 1] }];
  const { scene } = roomOf(oldShow({ ...QUIZ, way: 'hot-seat' }, ['Ada'], moves));
  expect(scene.question.help.audience).toEqual([50, 25, 0, 25]);
});

test('a damaged show of format 2 is named, and the other opens', async () => {
  const folder = copyOfFixture(2);
  withSql(`${folder}/primetime.db`, 'UPDATE hosted_games SET game = substr(game, 2) WHERE is_over');
  const copy = await opened(folder);
  expect(showsIn(copy).map(({ record }) => record.options.way)).toEqual(['deal']);
  expect(copy.repairs).toEqual([expect.stringContaining('A hosted show from')]);
});
