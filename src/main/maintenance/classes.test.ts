// Classes in exports, merges and erasures.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { QUIZ, recordOf } from '../../engine/hosting/hosted.test-support';
import { USUAL_PLAN } from '../../engine/hosting/plan';
import { seatsFor } from '../../engine/hosting/seat';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { flag } from '../../picture-files/drawings.test-support';
import { deletedIn, editClass, idOf, playerNamesIn, teamsIn } from '../classes/classes.test-support';
import { filesHolding } from '../folder.test-support';
import { changePlan, showsIn } from '../making.test-support';
import { databaseOf, launch, relaunch, withGames, withSql } from '../saves.test-support';
import { putShow } from '../storage/sql/shows';
import { exported, previewOf, send } from '../transfer.test-support';

const DAY = 86_400_000;
const photograph = async (copy, number) => ({
  ...unwrap(await copy.media.add(flag(number))),
  alt: 'A photograph',
});
const hasPicture = (copy, { file }) => fs.existsSync(path.join(copy.folder, 'media', file));

/** Stores a show in which every pupil of a class is named in every place that can hold a name. */
function storeShow(copy, { id, name, pupils }, emblem) {
  const people = pupils.map((pupil) => ({ name: pupil.name, playerId: pupil.id }));
  const seats = seatsFor([
    { name: 'Owls', members: people },
    ...people.map((person) => ({ ...person, members: [], emblem })),
  ]);
  const events = [{ by: 'door', joined: { id: 'late', ...people[0], members: [] } }];
  const record = {
    ...recordOf(QUIZ, 2),
    seats,
    pupils: people,
    absent: people,
    schoolClass: { id, name },
    events,
  };
  copy.act(() =>
    copy.storage.database.write((db, now) => putShow(db, { id: `show-${id}`, playedAt: now, record }, false)),
  );
}
const showOf = (copy, { id }) => showsIn(copy).find((show) => show.id === `show-${id}`).record;

test('a class travels with its teams, lesson and pictures, and so does the event’s look', async () => {
  const [first, school] = [withGames(0), launch()];
  const { id } = first.addClass('4B', 'Amy\tRed\nBen\tBlue');
  const pictures = [await photograph(first, 1), await photograph(first, 2), await photograph(first, 3)];
  editClass(first, id, { kind: 'team-emblem', team: 0, emblem: { picture: pictures[0] } });
  changePlan(first, { look: { title: 'Prize day', picture: pictures[1], scheme: 'rose' } });
  first.act(() => first.classes.rememberLesson(id, { ...USUAL_PLAN, countdown: 30 }));
  first.media.holds.releaseAll();
  const home = relaunch(first);
  home.now += 2 * DAY;
  await home.ready;
  await home.backups.removeUnusedPictures();
  expect(pictures.map((picture) => hasPicture(home, picture))).toEqual([true, true, false]);

  expect((await send(home, school)).added).toEqual([
    'Player “Mei”',
    'Player “Amy” (4B)',
    'Player “Ben” (4B)',
    'Class “4B”',
    'The host’s set-up (Prize day…)',
    '2 pictures',
  ]);
  expect([school.classes.list, school.desk.lobby.plan]).toEqual([home.classes.list, home.desk.lobby.plan]);
  expect(school.classes.list[0].lesson.countdown).toBe(30);
});

test('a lesson undoes no edit of the teams, and of two edits the earlier can be restored', async () => {
  const [home, school] = [withGames(0), launch()];
  const added = home.addClass('4B', 'Amy\tRed\nBen\tBlue');
  const { id } = added;
  await send(home, school);
  editClass(home, id, { kind: 'move', playerId: idOf(added, 'Ben'), team: 0 });
  school.now += 5000;
  school.act(() => school.classes.rememberLesson(id, USUAL_PLAN));
  expect([await send(school, home), teamsIn(home, id)]).toEqual([{}, ['Red: Amy Ben', 'Blue:']]);

  editClass(school, id, { kind: 'name-team', team: 0, name: 'Ants' });
  expect([await send(school, home), teamsIn(home, id)]).toEqual([
    { replaced: ['Class “4B”'] },
    ['Ants: Amy', 'Blue: Ben'],
  ]);
  home.act(() => home.recentlyDeleted.restore(home.deleted[0].key));
  await send(home, school);
  expect(teamsIn(school, id)).toEqual(['Red: Amy Ben', 'Blue:']);
});

test('each Emma is paired with her own class’s, and has this computer’s id in classes and shows', async () => {
  const [home, school] = [withGames(0), launch()];
  const [a, b] = ['4A', '4B'].map((name) => home.addClass(name, 'Emma'));
  home.addClass('4C', 'Emma');
  const [bHere, aHere] = ['4B', '4A'].map((name) => school.addClass(name, 'Emma'));
  storeShow(home, b);
  const { namesakes } = await previewOf(home, school);
  expect(namesakes).toEqual([
    { name: 'Emma', id: idOf(a, 'Emma'), classes: ['4A'], hereId: idOf(aHere, 'Emma'), hereClasses: ['4A'] },
    { name: 'Emma', id: idOf(b, 'Emma'), classes: ['4B'], hereId: idOf(bHere, 'Emma'), hereClasses: ['4B'] },
  ]);
  await send(home, school, { samePlayers: namesakes });
  expect(school.classes.find(b.id).value).toMatchObject({ name: '4B 2', pupils: bHere.pupils });
  expect(JSON.stringify(showOf(school, b))).toBe(
    JSON.stringify(showOf(home, b)).replaceAll(idOf(b, 'Emma'), idOf(bHere, 'Emma')),
  );
  await send(school, home);
  expect([await send(home, school), await send(school, home)]).toEqual([{}, {}]);
  for (const copy of [home, school])
    expect([playerNamesIn(copy), copy.deleted]).toEqual([['Emma', 'Emma', 'Emma', 'Mei', 'Player'], []]);
});

describe('a class that is deleted at home', () => {
  async function deletedAtHome() {
    const [home, school] = [withGames(0), launch()];
    const added = home.addClass('4B', 'Amy, Ben');
    await send(home, school);
    home.delete('class', added.id);
    return { home, school, added };
  }

  test.each([false, true])(
    'is one offer, which brings back its pupils too (erased: %s)',
    async (isErased) => {
      const { home, school, added } = await deletedAtHome();
      if (isErased) unwrap(await home.recentlyDeleted.erase('all'));
      const { offers } = await previewOf(school, home);
      expect(offers.map(({ label }) => english.say(label))).toEqual(['Class “4B”, with 2 pupils']);
      await send(school, home, { bringBack: [offers[0].key] });
      expect([home.classes.list, home.deleted]).toEqual([[added], []]);
    },
  );

  test('is deleted at school too, apart from a pupil who has joined another class there', async () => {
    const { home, school } = await deletedAtHome();
    school.addClass('Club', 'Amy', ['Amy']);
    await send(home, school);
    await send(school, home);
    for (const copy of [home, school])
      expect([playerNamesIn(copy), deletedIn(copy)]).toEqual([['Amy', 'Mei'], ['Class “4B”, with 1 pupil']]);
  });
});

describe('erasing', () => {
  async function withShows() {
    const copy = withGames(0);
    const [a, b] = [copy.addClass('Kestrels', 'Emma, Wilhelmina'), copy.addClass('Merlins', 'Emma')];
    const picture = await photograph(copy, 1);
    storeShow(copy, a);
    storeShow(copy, b, { picture });
    await copy.backups.backUp();
    copy.now += 1000;
    return { copy, a, b, picture, earlier: await exported(copy) };
  }

  test('one Emma loses her name and photograph in past shows, for good, and the other keeps hers', async () => {
    const { copy, a, b, picture, earlier } = await withShows();
    const other = showOf(copy, a);
    copy.delete('player', idOf(b, 'Emma'));
    unwrap(await copy.recentlyDeleted.erase('all'));
    copy.delete('show', `show-${b.id}`);
    unwrap(await copy.importFrom(earlier, { bringBack: [`show:show-${b.id}`] }));
    expect(JSON.stringify(showOf(copy, b))).not.toMatch(/Emma|picture/);
    expect([showOf(copy, a), copy.classes.find(b.id).value.pupils, hasPicture(copy, picture)]).toEqual([
      other,
      [],
      false,
    ]);
  });

  test.each([false, true])(
    'a class and its pupils are in no file (its show is damaged: %s)',
    async (isDamaged) => {
      const { copy, a, b, earlier } = await withShows();
      const other = showOf(copy, b);
      if (isDamaged)
        withSql(databaseOf(copy), `UPDATE hosted_games SET start = '!' || start WHERE id = 'show-${a.id}'`);
      const traces = () => ['Kestrels', 'Wilhelmina'].flatMap((name) => filesHolding(copy.folder, name));
      expect(traces()).toHaveLength(4);
      unwrap(await copy.recentlyDeleted.erase({ entry: copy.delete('class', a.id).key }));
      expect(traces()).toEqual([]);
      unwrap(await copy.importFrom(earlier));
      expect([traces(), playerNamesIn(copy), showOf(copy, b)]).toEqual([[], ['Emma', 'Mei'], other]);
      expect(showOf(copy, a).seats.map(({ name }) => name)).toEqual(['Owls', '?', '?']);
    },
  );
});
