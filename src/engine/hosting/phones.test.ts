import { describe, expect, test } from 'vitest';
import { unwrap } from '../result';
import { controlsOf } from './controls';
import { after, enter, NEXT, QUIZ, QUIZ_OF_KINDS, seatView, started } from './hosted.test-support';
import { finished, pointsLadder, until } from './quiz.test-support';
import { standingsOf } from './ranking';
import { eventOfResponse, playHosted, replayHosted, undoHosted } from './rules';
import { isOver, promptIn } from './state';
import { roomView } from './view';

const GUESTS = { ...QUIZ, ladder: pointsLadder(3), hasPhones: true, isIndividual: true };
const playing = (state, ...events) =>
  events.reduce((reached, event) => unwrap(playHosted(reached, event)), state);
const joining = (name) => ({ by: 'door', joined: { id: name, name, members: [] } });
const withGuests = (options, ...names) => playing(started(options, 0), ...names.map(joining));
const sent = (state, seat, response, afterMs = 0) =>
  playHosted(
    state,
    eventOfResponse(state, { by: 'seat', seat, prompt: promptIn(state).id, response, afterMs }),
  );
const sending = (state, ...all) => all.reduce((reached, each) => unwrap(sent(reached, ...each)), state);
const ranking = (state) => standingsOf(state).map(({ name, place }) => `${place} ${name}`);

test('the lobby shows a phone no question, needs one seat to begin, and makes nobody late', () => {
  const options = { ...QUIZ_OF_KINDS, hasPhones: true, isIndividual: true };
  expect(controlsOf(started(options, 0)).next).toBeNull();
  const lobby = withGuests(options, 'Ann');
  expect(seatView(lobby, 'Ann')).toMatchObject({ stage: 'lobby', question: null, prompt: null });
  const begun = playing(after(lobby, NEXT), joining('Bo'));
  expect(['Ann', 'Bo'].map((seat) => seatView(begun, seat))).toMatchObject([
    { stage: 'playing', prompt: { id: 'question-1', isOpen: true } },
    { stage: 'late', prompt: null },
  ]);
});

test.each([
  [false, ['1 Ann', '1 Bo', '1 Cy', '4 Di']],
  [true, ['1 Bo', '2 Ann', '3 Cy', '4 Di']],
])('with speed as a tie-break %s, a quick wrong answer earns nothing', (breaksTiesBySpeed, expected) => {
  let state = withGuests({ ...GUESTS, breaksTiesBySpeed }, 'Ann', 'Bo', 'Cy', 'Di');
  for (const { answer } of state.play.game.questions) {
    const wrong = answer === 'A' ? 'B' : 'A';
    state = after(until(state, 'choices'), NEXT);
    state = sending(state, ['Ann', answer, 900], ['Bo', answer, 800], ['Di', wrong, 5], ['Di', wrong, 2000]);
    state = after(state, { kind: 'enter', seat: 'Cy', response: answer });
  }
  expect(ranking(finished(state))).toEqual(expected);
});

test('a removed seat leaves the standings, and neither that nor a new name is undone', () => {
  const asked = after(withGuests(GUESTS, 'Ann', 'Rude', 'Cy'), NEXT, NEXT);
  const changed = playing(
    asked,
    { by: 'door', removed: 'Cy' },
    { by: 'door', renamed: { id: 'Rude', name: 'Bo' } },
  );
  expect([sent(changed, 'Cy', 'A').ok, roomView(changed).tally.asked]).toEqual([false, 2]);
  const { state: undone } = unwrap(undoHosted(changed));
  expect([undone, unwrap(replayHosted(undone.record))].map(ranking)).toEqual(
    Array(2).fill(['1 Ann', '1 Bo']),
  );
});

describe('the hot seat', () => {
  const open = after(withGuests({ ...GUESTS, way: 'hot-seat' }, 'Ann', 'Bo', 'Cy', 'Di'), NEXT, NEXT);
  const orderIn = (state) => {
    const valueOf = ({ text }) => text.split(' + ').reduce((sum, term) => sum + Number(term), 0);
    const { choices } = roomView(state).finger.question;
    return choices
      .toSorted((a, b) => valueOf(a) - valueOf(b))
      .map(({ letter }) => letter)
      .join('');
  };
  const [right, wrong] = [orderIn(open), [...orderIn(open)].reverse().join('')];
  const seated = after(open, { kind: 'contestant', seat: 'Bo' }, NEXT);

  test('goes to the quickest right order, timed by the last change, with the host’s entries last', () => {
    const given = sending(
      open,
      ['Ann', wrong, 100],
      ['Di', wrong, 200],
      ['Bo', right, 900],
      ['Ann', right, 1500],
    );
    const entered = after(given, { kind: 'enter', seat: 'Cy', response: right });
    expect([roomView(entered).finger, seatView(entered, 'Bo')]).toMatchObject([
      { responded: 4, fastest: [] },
      { solution: null, isRight: null },
    ]);
    const shown = after(entered, NEXT);
    expect(roomView(shown).finger.fastest.map(({ name, afterMs }) => [name, afterMs])).toEqual([
      ['Bo', 900],
      ['Ann', 1500],
      ['Cy', null],
    ]);
    expect(['Bo', 'Di'].map((seat) => seatView(shown, seat).isRight)).toEqual([true, false]);
  });

  test('has another Fastest Finger if nobody is right, and one for each later contestant, without the earlier ones', () => {
    expect(promptIn(after(open, NEXT, NEXT, NEXT)).id).not.toBe(promptIn(open).id);
    const next = after(finished(after(seated, { kind: 'withdraw' })), { kind: 'fastest-finger' }, NEXT);
    expect([isOver(next), controlsOf(next).seats]).toEqual([false, ['Ann', 'Cy', 'Di']]);
  });

  test('the audience’s bars rise with its votes, and hands can be added to them', () => {
    const voting = sending(after(seated, { kind: 'poll' }), ['Ann', 'A'], ['Cy', 'B'], ['Cy', 'A']);
    expect(sent(voting, 'Bo', 'A').ok).toBe(false);
    expect(roomView(voting).scene).toMatchObject({
      poll: { voted: 2, voters: 3 },
      question: { help: { audience: [100, 0, 0, 0] } },
    });
    expect(seatView(voting, 'Di').question.help.audience).toBeNull();
    const closed = [NEXT, { kind: 'audience', votes: [1, 0, 0, 1] }].map(
      (move) => roomView(after(voting, move)).scene,
    );
    expect(closed.map(({ poll, question }) => [poll, question.help.audience])).toEqual([
      [null, [100, 0, 0, 0]],
      [null, [75, 0, 0, 25]],
    ]);
  });

  test('a vote that nobody reaches costs no lifeline, and the contestant cannot be removed', () => {
    expect(controlsOf(after(seated, { kind: 'poll' }, NEXT)).actions).toContain('poll');
    expect(playHosted(seated, { by: 'door', removed: 'Bo' }).reason.id).toBe('host.inHotSeat');
  });
});

describe('Deal or No Deal', () => {
  const picked = after(started({ way: 'deal', board: 'quick', banker: 'tv', hasPhones: true }, 3), NEXT, {
    kind: 'case',
    number: 1,
  });

  test('only the seat whose turn it is opens a case, and the host can undo that', () => {
    expect(
      [
        ['2', '5'],
        ['1', '1'],
        ['1', '11'],
      ].map((each) => sent(picked, ...each).ok),
    ).toEqual([false, false, false]);
    const opened = sending(picked, ['1', '5']);
    expect([roomView(opened).scene.opened[0].number, roomView(opened).tally.turn]).toEqual([5, 'Team 2']);
    expect(roomView(unwrap(undoHosted(opened)).state)).toEqual(roomView(picked));
  });

  test('decisions are secret until they are shown together, and are then locked', () => {
    let state = picked;
    for (let number = 2; controlsOf(state).next === null; number++)
      state = after(state, { kind: 'case', number });
    const decided = after(sending(after(state, NEXT), ['1', 'deal'], ['2', 'no-deal']), enter(2, 'deal'));
    const responses = (each) => roomView(each).seats.map(({ response }) => response);
    const shown = after(decided, NEXT);
    expect([decided, shown].map(responses)).toEqual([Array(3).fill('given'), ['deal', 'no-deal', 'deal']]);
    expect([roomView(decided).tally.votes, sent(shown, '2', 'deal').ok]).toEqual([{}, false]);
    expect(['1', '2'].map((seat) => seatView(after(shown, NEXT), seat).stage)).toEqual([
      'watching',
      'playing',
    ]);
  });

  test('the host can finish a show whose last seat was removed', () => {
    let state = playing(picked, ...['1', '2', '3'].map((removed) => ({ by: 'door', removed })));
    for (let number = 2; !isOver(state);)
      state = after(state, controlsOf(state).next ? NEXT : { kind: 'case', number: number++ });
    expect(roomView(state).podium.named).toEqual([]);
  });
});
