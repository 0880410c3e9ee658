import { expect, test } from 'vitest';
import { USUAL_PLAN } from '../../engine/hosting/plan';
import { unwrap } from '../../engine/result';
import { launch, relaunch } from '../saves.test-support';

const HOUR = 3_600_000;

function start(copy, request) {
  copy.now += 1000;
  copy.act(() => unwrap(copy.desk.start({ ...USUAL_PLAN, ...request }, 1)));
}

function addPack(copy, count) {
  const questions = Array.from({ length: count }, (_, at) => ({
    text: `${at + 1}`,
    right: 'y',
    wrong: ['n'],
  }));
  const edit = copy.library.editToAdd({ title: 'Ours', order: 'keep', questions });
  copy.act(() => copy.library.edit(edit));
  return edit.packId;
}

/** Takes the show on screen through that many questions, with no answers, and gives the numbers of all that it drew. */
function ask(copy, count) {
  const at = () => ({ gameId: copy.hosted.forHost(false).id, turn: copy.hosted.forHost(false).turn });
  for (let revealed = 0; revealed < count;) {
    if (copy.hosted.forHost(false).controls.next === 'reveal') revealed++;
    copy.act(() => unwrap(copy.hosted.move(at(), { kind: 'next' })));
  }
  const { questions } = unwrap(copy.hosted.stateAt(at())).record.options.source.drawn;
  return questions.map(({ text }) => Number(text));
}

test('each class remembers the lesson of its latest show, and a refused show changes nothing', () => {
  const copy = launch();
  const [first, second] = [copy.addClass('4B', ['Amy']), copy.addClass('5A', ['Ben'])];
  copy.addClass('6C', ['Cy']);
  start(copy, { classId: first.id, level: 'junior', length: 5, isIndividual: true });
  start(copy, { classId: second.id, way: 'deal' });
  const refused = { ...USUAL_PLAN, classId: first.id, absentIds: [first.pupils[0].id] };
  expect(copy.act(() => copy.desk.start(refused, 1)).ok).toBe(false);

  const { classes, recentClassIds } = relaunch(copy).desk.lobby;
  expect(classes.map(({ lesson }) => lesson)).toEqual([
    expect.objectContaining({ way: 'everyone', level: 'junior', length: 5, isIndividual: true }),
    expect.objectContaining({ way: 'deal' }),
    null,
  ]);
  expect(recentClassIds).toEqual([second.id, first.id]);
});

test('a class works through a pack, from where its last show stopped, and another class starts afresh', () => {
  const copy = launch();
  const packId = addPack(copy, 8);
  const [first, second] = [copy.addClass('4B', ['Amy']).id, copy.addClass('5A', ['Ben']).id];
  const show = (classId, asked) => {
    start(copy, { classId, from: 'pack', packId, length: 3 });
    return ask(copy, asked);
  };
  expect([show(first, 3), show(first, 1), show(first, 3), show(first, 3)]).toEqual([
    [1, 2, 3],
    [4, 5, 6],
    [5, 6, 7],
    [1, 2, 8],
  ]);
  expect([show(second, 2), show(null, 3), show(null, 0)]).toEqual([
    [1, 2, 3],
    [1, 2, 3],
    [4, 5, 6],
  ]);
  const pickable = unwrap(copy.desk.pickable(packId, second));
  expect(pickable.filter(({ wasAsked }) => wasAsked).map(({ number }) => number)).toEqual([1, 2]);
  expect(JSON.stringify(pickable)).not.toContain('"y"');
});

test('a term of shows on a large pack repeats no question', () => {
  const copy = launch();
  const packId = addPack(copy, 30);
  const asked = Array.from({ length: 10 }, () => {
    start(copy, { from: 'pack', packId, length: 3 });
    return ask(copy, 3);
  });
  expect(new Set(asked.flat()).size).toBe(30);
});

test('an absence lasts for the day, through a show and a restart, until the pupil arrives', () => {
  const copy = launch();
  const { id: classId, pupils } = copy.addClass('4B', ['Amy', 'Ben', 'Cy']);
  const [amy, ben] = pupils.map(({ id }) => id);
  const away = ({ desk }) => desk.lobby.absences[classId];
  copy.desk.absences.mark(classId, [amy, ben]);
  expect(away(copy)).toEqual([amy, ben]);
  start(copy, { classId, isIndividual: true, absentIds: [amy, ben] });
  const seat = { id: 'late', name: 'Ben', playerId: ben, members: [] };
  copy.act(() => unwrap(copy.hosted.atDoor(copy.hosted.current.id, { by: 'door', joined: seat })));
  expect(away(copy)).toEqual([amy]);

  const later = relaunch(copy);
  later.now += 2 * HOUR;
  expect(away(later)).toEqual([amy]);
  later.desk.absences.mark(classId, [ben]);
  expect(away(later)).toEqual([ben]);
  later.now += 12 * HOUR;
  expect(away(later)).toEqual([]);
});
