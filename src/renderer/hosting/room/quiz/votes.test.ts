import { expect, test } from 'vitest';
import { after, enter, NEXT, QUIZ_OF_KINDS, started } from '../../../../engine/hosting/hosted.test-support';
import { roomView } from '../../../../engine/hosting/view';
import { voteBarsOf } from './votes';

/** The bars once these responses to the first question, a number, are revealed. A null is a seat that sent nothing. */
function barsFor(responsesTo, options = { hasPhones: true }) {
  let state = started({ ...QUIZ_OF_KINDS, isIndividual: true, ...options }, 8);
  if (options.hasPhones) state = after(state, NEXT);
  const responses = responsesTo(state.play.game.questions[0].answer);
  const entries = responses.flatMap((response, position) => (response ? [enter(position, response)] : []));
  const { tally, scene, hasPhones } = roomView(after(state, ...entries, NEXT, NEXT));
  return voteBarsOf(tally, scene.question, hasPhones);
}

test('a number has bars for the answer and the common misses, and shows no number that only one seat gave', () => {
  const bars = barsFor((answer) => [answer, '99991', '99992', '99992', '99992', '99993', '99993', null]);
  expect(bars.map(({ count, isRight }) => [count, isRight])).toEqual([
    [1, true],
    [3, false],
    [2, false],
    [1, false],
  ]);
  expect(JSON.stringify(bars)).toMatch(/99992.*99993.*vote\.others/);
  expect(JSON.stringify(bars)).not.toContain('99991');
});

test('there are no bars if nobody answered, or for a number in a show with no phones', () => {
  expect(barsFor(() => [])).toEqual([]);
  expect(barsFor((answer) => Array(8).fill(answer), {})).toEqual([]);
});
