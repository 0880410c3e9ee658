import { describe, expect, test } from 'vitest';
import { USUAL_PLAN } from '../../engine/hosting/plan';
import { replayHosted } from '../../engine/hosting/rules';
import { roomView } from '../../engine/hosting/view';
import { ok, unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { recordFor } from './new-show';

const person = (name) => ({ name, playerId: name.toLowerCase() });
const CLASS = {
  id: 'class',
  name: '4B',
  pupils: ['Amy', 'Ben', 'Cy', 'Di'].map((name) => ({ id: name.toLowerCase(), name })),
  teams: [
    { name: '', memberIds: ['ben'] },
    { name: '', memberIds: ['di', 'amy'] },
    { name: 'Owls', emblem: { badge: 'paw' }, memberIds: ['cy'] },
  ],
};

const numbered = (count) =>
  Array.from({ length: count }, (_, index) => ({ text: `Q${index + 1}`, right: `${index}`, wrong: ['x'] }));

function make(request, { questions = numbered(20), ...sources } = {}) {
  const entries = questions.map((question, place) => ({ id: `e${place + 1}`, place, question }));
  const library = { open: () => ok({ id: 'pack', title: 'Ours', order: 'keep', edition: 1, entries }) };
  return recordFor({ ...USUAL_PLAN, ...request }, 1, { lists: [], library, words: english, ...sources });
}
const withClass = (request, schoolClass = CLASS) => make(request, { schoolClass });
const rungsOf = (made) => roomView(unwrap(replayHosted(unwrap(made)))).scene.ladder.length;
const textsOf = (made) => unwrap(made).options.source.drawn.questions.map(({ text }) => text);

describe('seats', () => {
  test('an absence empties one team, and the others keep their names, badges and members', () => {
    const { seats, pupils, absent, schoolClass } = unwrap(withClass({ absentIds: ['ben', 'stranger'] }));
    expect(seats).toEqual([
      { id: '1', name: 'Stars', emblem: { badge: 'stars' }, members: [person('Amy'), person('Di')] },
      { id: '2', name: 'Owls', emblem: { badge: 'paw' }, members: [person('Cy')] },
    ]);
    expect([pupils, absent]).toEqual([['Amy', 'Cy', 'Di'].map(person), [person('Ben')]]);
    expect(schoolClass).toEqual({ id: 'class', name: '4B' });
  });

  test.each(['everyone', 'deal'])('each pupil who is there has a seat in %s', (way) => {
    const { seats, options } = unwrap(withClass({ way, isIndividual: true, absentIds: ['amy', 'cy'] }));
    expect(seats).toEqual([
      { id: '1', ...person('Ben'), members: [] },
      { id: '2', ...person('Di'), members: [] },
    ]);
    expect(options.isIndividual).toBe(true);
  });

  test('a party, or a class with no pupils, plays in teams whatever the plan says', () => {
    const teams = [{ name: ' Bride ', emblem: { badge: 'cake' } }, { name: '' }];
    const party = unwrap(make({ isIndividual: true, teams }));
    expect(party.seats).toEqual([
      { id: '1', name: 'Bride', emblem: { badge: 'cake' }, members: [] },
      { id: '2', name: 'Stars', members: [] },
    ]);
    const empty = unwrap(withClass({ isIndividual: true }, { ...CLASS, pupils: [] }));
    expect(empty.seats.map(({ name }) => name)).toEqual(['Rockets', 'Stars', 'Owls']);
    expect([party.options.isIndividual, empty.options.isIndividual]).toEqual([undefined, undefined]);
  });

  test('the hot seat takes the class as one, a pupil or a guest', () => {
    const seatsOf = (request) => unwrap(withClass({ way: 'hot-seat', ...request })).seats;
    const emblem = { badge: 'glass' };
    expect(seatsOf({})).toEqual([{ id: '1', name: '4B', members: [] }]);
    expect(seatsOf({ contestantId: 'cy' })).toEqual([{ id: '1', ...person('Cy'), members: [] }]);
    expect(seatsOf({ contestant: 'Mr Ng', contestantEmblem: emblem })).toEqual([
      { id: '1', name: 'Mr Ng', emblem, members: [] },
    ]);
  });

  test.each([
    [{ absentIds: ['amy', 'ben', 'cy', 'di'] }, 'setUp.nobodyHere'],
    [{ way: 'hot-seat', contestantId: 'cy', absentIds: ['cy'] }, 'setUp.contestantAway'],
    [{ from: 'pack', pickedIds: ['e1', 'e2', 'deleted'] }, 'setUp.pickMore'],
  ])('%j is refused', (request, id) => {
    expect(withClass(request).reason.id).toBe(id);
  });
});

describe('questions', () => {
  test.each([
    [{}, 20, 15],
    [{ length: 50 }, 20, 50],
    [{ from: 'topics', topics: [], length: 3 }, 20, 3],
    [{ from: 'pack' }, 20, 20],
    [{ from: 'pack' }, 70, 50],
    [{ from: 'pack', length: 8 }, 20, 8],
    [{ from: 'pack', length: 30 }, 20, 20],
    [{ from: 'pack', way: 'hot-seat', length: 8 }, 20, 15],
  ])('%j, with a pack of %i, has %i rungs', (request, inPack, rungs) => {
    expect(rungsOf(make(request, { questions: numbered(inPack) }))).toBe(rungs);
  });

  test('picked questions are asked in the pack’s order, whatever the length', () => {
    const made = make({ from: 'pack', length: 3, pickedIds: ['e20', 'e2', 'e9', 'e5'] });
    expect(textsOf(made)).toEqual(['Q2', 'Q5', 'Q9', 'Q20']);
  });

  test('three picked from a list of pairs still borrow three wrong answers each', () => {
    const questions = numbered(10).map((question) => ({ ...question, wrong: [] }));
    const { options } = unwrap(make({ from: 'pack', pickedIds: ['e1', 'e2', 'e3'] }, { questions }));
    expect(options.source.drawn.questions.map(({ wrong }) => wrong.length)).toEqual([3, 3, 3]);
  });

  test('the only easy question is not asked again while the room has others to meet', () => {
    const questions = numbered(5).map((each, index) => (index ? each : { ...each, difficulty: 'easy' }));
    const askedAt = new Map([[JSON.stringify(['Q1', '0']), 1]]);
    expect(textsOf(make({ from: 'pack', length: 3 }, { questions, askedAt }))).toEqual(['Q2', 'Q3', 'Q4']);
  });
});

test('each way to play takes its own options, and the event’s look', () => {
  const look = { title: 'Sam and Jo', picture: null, scheme: 'rose' };
  const plan = { standings: 'end', lifelinesOff: ['friend'], look };
  const [everyone, hotSeat] = ['everyone', 'hot-seat'].map((way) => unwrap(make({ ...plan, way })));
  expect([everyone.options.standings, everyone.options.lifelinesOff]).toEqual(['end', undefined]);
  expect([hotSeat.options.standings, hotSeat.options.lifelinesOff]).toEqual([undefined, ['friend']]);
  expect([everyone.look, hotSeat.look]).toEqual([look, look]);
});
