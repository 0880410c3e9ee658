import { describe, expect, test } from 'vitest';
import { enter, NEXT } from '../../engine/hosting/hosted.test-support';
import { USUAL_PLAN } from '../../engine/hosting/plan';
import { unwrap } from '../../engine/result';
import { addPack, numbered } from '../making.test-support';
import { launch, relaunch } from '../saves.test-support';
import { repairsOf } from './repairs';

/** A show with a class of Ada, Ben and Cy. `planFor` gives whatever differs from the usual plan. */
function hosting(planFor) {
  const copy = launch();
  const { hosted } = copy;
  const { id: classId, pupils } = copy.addClass('4B', ['Ada', 'Ben', 'Cy']);
  const ids = pupils.map(({ id }) => id);
  const plan = { ...USUAL_PLAN, classId, ...planFor({ copy, ids }) };
  copy.act(() => unwrap(copy.desk.start(plan, 1)));
  const shown = (isPrivate = false) => hosted.forHost(isPrivate);
  const at = () => ({ gameId: shown().id, turn: shown().turn });
  const play = (...moves) => moves.forEach((move) => copy.act(() => unwrap(hosted.move(at(), move))));
  const playUntil = (next) => {
    while (shown().controls.next !== next) play(NEXT);
  };
  return { copy, hosted, ids, plan, shown, at, play, playUntil };
}

const namesOf = (people) => people.map(({ name }) => name);

describe('the clock', () => {
  function running(plan = { countdown: 30 }, moves = [NEXT, NEXT]) {
    const show = hosting(() => ({ classId: null, ...plan }));
    let elapsed = 0;
    show.copy.clock.elapsed = () => elapsed;
    show.play(...moves);
    return { ...show, wait: (seconds) => (elapsed += seconds * 1000) };
  }

  test('stands still while paused, whatever is entered, and takes no turn', () => {
    const { hosted, shown, play, wait } = running();
    wait(10);
    hosted.changeTimer('pause');
    wait(100);
    play(enter(0, 'A'));
    const paused = { seconds: 30, leftMs: 20_000, isPaused: true };
    expect([hosted.forRoom.timer, shown().timer, shown().turn]).toEqual([paused, paused, 3]);
    hosted.changeTimer('resume');
    wait(5);
    expect(shown().timer).toEqual({ seconds: 30, leftMs: 15_000, isPaused: false });
  });

  test('is extended from now once time is up, and restarts at its first length', () => {
    const { hosted, shown, wait } = running();
    wait(99);
    hosted.changeTimer('extend');
    expect(shown().timer).toEqual({ seconds: 30, leftMs: 15_000, isPaused: false });
    for (const change of ['pause', 'extend', 'extend']) hosted.changeTimer(change);
    expect(shown().timer).toEqual({ seconds: 45, leftMs: 45_000, isPaused: true });
    hosted.changeTimer('restart');
    expect(shown().timer).toEqual({ seconds: 30, leftMs: 30_000, isPaused: false });
  });

  test('is the friend’s too, and cannot be changed once it has gone', () => {
    const { hosted, shown, play } = running({ way: 'hot-seat' }, [NEXT, { kind: 'friend' }]);
    hosted.changeTimer('extend');
    expect(shown().timer.leftMs).toBe(45_000);
    play(NEXT);
    expect([shown().timer, hosted.changeTimer('pause').ok]).toEqual([null, false]);
  });
});

describe('each pupil', () => {
  const individuals = () => hosting(({ ids }) => ({ isIndividual: true, length: 3, absentIds: [ids[2]] }));

  test('a late pupil is let in once, as themselves, and stays after a restart', () => {
    const { copy, hosted, ids, shown, at } = individuals();
    expect(namesOf(shown().pupilsToSeat)).toEqual(['Cy']);
    expect([ids[2], ids[2], ids[0]].map((id) => copy.act(() => hosted.admit(at(), id)).ok)).toEqual([
      true,
      false,
      false,
    ]);
    const place = at();
    const later = relaunch(copy).hosted;
    unwrap(later.show(place.gameId));
    expect(unwrap(later.stateAt(place)).seats.map(({ playerId }) => playerId)).toEqual(ids);
  });

  test('a show of teams offers no late pupil', () => {
    const { shown } = hosting(({ ids }) => ({ absentIds: [ids[2]] }));
    expect(shown().pupilsToSeat).toEqual([]);
  });

  test('Repairs lists only revealed questions, and pupils’ rungs only on a private console', () => {
    const { hosted, at, play, playUntil } = individuals();
    const repairs = (isPrivate) => repairsOf(unwrap(hosted.stateAt(at())), isPrivate);
    playUntil('reveal');
    expect(repairs(true).questions).toEqual([]);
    play(NEXT, enter(0, 'right'), { kind: 'rung', seat: '1', by: 1 });
    expect(repairs(false).questions.map(({ responses }) => responses[0])).toEqual([
      { response: 'right', isRight: true },
    ]);
    expect(repairs(false).unmarked).toEqual(['2']);
    expect([repairs(false).rungs[0], repairs(true).rungs[0]]).toEqual([
      { seat: '1', rung: null, given: 1 },
      { seat: '1', rung: 2, given: 1 },
    ]);
  });

  test('the next question and the tie-break’s guesses reach only a private console', () => {
    const { hosted, shown, play, playUntil } = individuals();
    expect([shown(true).secrets.upNext.number, shown().secrets]).toEqual([2, null]);
    playUntil(null);
    play({ kind: 'tie-break' }, enter(1, '4321'));
    expect(shown(true).secrets.responses).toEqual([null, '4321']);
    expect(JSON.stringify([hosted.forRoom, shown().room, shown().roll])).not.toContain('4321');
  });
});

describe('the next contestant', () => {
  function hotSeat() {
    const show = hosting(({ copy, ids }) => ({
      way: 'hot-seat',
      contestantId: ids[0],
      from: 'pack',
      packId: addPack(copy, numbered(16)),
    }));
    const { copy, hosted, at, play, playUntil } = show;
    const state = () => unwrap(hosted.stateAt(at()));
    const walkAwayAtThird = () => {
      play({ kind: 'skip' }, { kind: 'skip' }, NEXT, { kind: 'withdraw' });
      playUntil(null);
    };
    walkAwayAtThird();
    const seat = (who) => copy.act(() => hosted.seatContestant(at(), who, copy.library, 7));
    const texts = () => state().play.game.questions.map(({ text }) => text);
    return { ...show, state, seat, texts, walkAwayAtThird };
  }

  test('has the pack’s unasked questions first, on a ladder as long', () => {
    const { seat, texts } = hotSeat();
    const asked = texts().slice(0, 3);
    unwrap(seat({ by: 'name', name: 'Gran' }));
    expect(texts().map((text) => asked.includes(text))).toEqual([...Array(13).fill(false), true, true]);
  });

  test('has the first questions again if the pack is gone', () => {
    const { copy, plan, seat, texts } = hotSeat();
    const first = texts();
    copy.delete('pack', plan.packId);
    unwrap(seat({ by: 'anyone' }));
    expect(texts()).toEqual(first);
  });

  test('is never someone who has had a turn, and a typed name can be a pupil’s', () => {
    const { ids, shown, seat, state, walkAwayAtThird } = hotSeat();
    expect([' ', 'ADA', 'x'.repeat(31)].map((name) => seat({ by: 'name', name }).reason.id)).toEqual([
      'name.empty',
      'contestant.hadTurn',
      'name.tooLong',
    ]);
    unwrap(seat({ by: 'name', name: 'ben', emblem: { badge: 'cake' } }));
    expect(shown().roll).toMatchObject([{ position: 1, name: 'Ben', emblem: { badge: 'cake' } }]);
    expect(seat({ by: 'name', name: 'Too early' }).ok).toBe(false);
    walkAwayAtThird();
    unwrap(seat({ by: 'anyone' }));
    expect(state().seats.map(({ playerId }) => playerId)).toEqual(ids);
  });

  test('has their turn still to come after an Undo, and takes the same seat', () => {
    const { copy, hosted, ids, shown, at, seat, state } = hotSeat();
    unwrap(seat({ by: 'pupil', playerId: ids[1] }));
    copy.act(() => unwrap(hosted.undo(at())));
    expect(namesOf(shown().pupilsToSeat)).toEqual(['Ben', 'Cy']);
    unwrap(seat({ by: 'pupil', playerId: ids[1] }));
    expect(namesOf(state().seats)).toEqual(['Ada', 'Ben']);
  });
});
