import { describe, expect, test } from 'vitest';
import { millionaire } from '../../../../../engine/millionaire/show';
import { LETTERS } from '../../../../../engine/questions/question';
import { unwrap } from '../../../../../engine/result';
import { english } from '../../../../../messages/words';
import { mounted, prepareForBoards, press, textsOf, wait } from '../../../boards.test-support';
import { MillionaireController } from '../millionaire-controller.svelte';
import MillionaireBoard from '../MillionaireBoard.svelte';
import { hostLine, MOODS } from './host-line';
import { hasRoomForStage } from './room-for-stage';

prepareForBoards();

const GUEST = { name: 'Ana', gameId: 'one', isSmallChild: false };
const GAME = millionaire.start({ mode: 'standard' }, 1);
const after = (count) =>
  GAME.questions.slice(0, count).reduce((state, { answer }) => unwrap(millionaire.play(state, answer)), GAME);
const rightAt = (index) => GAME.questions[index].answer;
const wrongAt = (index) => LETTERS.find((letter) => letter !== rightAt(index));

function play(state, pace = {}) {
  let controller;
  function Controller(connection, presentation) {
    return (controller = new MillionaireController(connection, presentation, undefined, GUEST));
  }
  mounted([millionaire, Controller, MillionaireBoard], state, pace);
  return { situations: () => controller.host.says.map(({ id }) => id.split('.')[1]).join(' '), controller };
}

describe('the host', () => {
  test('welcomes the player by name, and follows the game', async () => {
    const { situations } = play(GAME);
    expect([situations(), textsOf('.bubble')[0]]).toEqual(['welcome first', expect.stringContaining('Ana')]);
    await press(rightAt(0), 'Enter');
    expect(situations()).toBe('locked');
    await press('Enter');
    expect(situations()).toBe('right');
    await press('Enter');
    expect([situations(), textsOf('.bubble')[0]]).toEqual(['ask', expect.stringContaining('2,000')]);
  });

  test.each([
    ['back', 3, []],
    ['narrowed', 3, ['h', 'Enter']],
    ['audience', 3, ['v', 'Enter']],
    ['friend', 3, ['p', 'Enter']],
    ['jump', 3, ['e', 'Enter']],
    ['askNet', 3, [rightAt(3), 'Enter', 'Enter', 'Enter']],
    ['net', 4, [rightAt(4), 'Enter', 'Enter']],
    ['miss', 3, [wrongAt(3), 'Enter', 'Enter']],
    ['missNet', 6, [wrongAt(6), 'Enter', 'Enter']],
    ['walk', 3, ['f', 'Enter']],
    ['done', 0, ['f', 'Enter']],
    ['last', 13, [rightAt(13), 'Enter', 'Enter', 'Enter']],
    ['million', 14, [rightAt(14), 'Enter', 'Enter']],
  ])('has a line for “%s”', async (situation, answered, keys) => {
    const { situations } = play(after(answered));
    await press(...keys);
    expect(situations()).toBe(situation);
  });

  test('looks and speaks the same during the suspense, whichever answer is locked in', async () => {
    const shown = [];
    for (const letter of [rightAt(7), wrongAt(7)]) {
      const { controller } = play(after(7));
      void controller.board.play(letter);
      await wait(1000);
      shown.push([controller.host.mood, english.sayAll(controller.host.says)]);
    }
    expect([shown[0][0], shown[1]]).toEqual(['locked', shown[0]]);
  });

  test('leaves out a name that is too long for a bubble, and still has a line for everything', () => {
    const guest = { ...GUEST, name: 'W'.repeat(40) };
    const lines = Object.keys(MOODS).map((situation) => [
      situation,
      english.say(hostLine(situation, millionaire.view(GAME), guest)),
    ]);
    expect(lines.filter(([, line]) => line.includes('WW'))).toEqual([]);
    expect(
      lines.filter(([, line]) => line === 'Welcome to the show!').map(([situation]) => situation),
    ).toEqual(['welcome', 'back']);
  });

  test.each(Object.keys(MOODS))('does not repeat a line for “%s” at the next question', (situation) => {
    const [first, second] = [2, 3].map((count) =>
      english.say(hostLine(situation, millionaire.view(after(count)), GUEST)),
    );
    expect(first.replace(/\d/g, '')).not.toBe(second.replace(/\d/g, ''));
  });
});

describe('the stage', () => {
  const { current } = millionaire.view(GAME);
  test.each([
    ['a short sum', {}, true],
    ['a picture', { picture: { width: 1, height: 1 } }, false],
    ['a long question', { text: 'word '.repeat(40) }, false],
    ['long choices', { choices: [{ letter: 'A', text: 'word '.repeat(12) }] }, false],
    ['a working', { answer: 'A', outcome: 'wrong', working: { lines: [] } }, false],
  ])('with %s', (_, changes, hasRoom) => expect(hasRoomForStage({ ...current, ...changes })).toBe(hasRoom));

  test('is left out of Starter, where the host stays in a corner', () => {
    play(millionaire.start({ mode: 'starter-2' }, 1));
    expect([textsOf('.stage'), textsOf('.corner')]).toEqual([[], [expect.stringContaining('Ana')]]);
  });
});
