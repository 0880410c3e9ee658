import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomStream } from '../random-stream';
import { unwrap } from '../result';
import { after, enter, NEXT, QUIZ, seatView, started } from './hosted.test-support';
import { MOST_SEATS } from './limits';
import { isMark, MARKS } from './marks';
import { anyOptions, hostMovesAt, typedResponsesTo } from './random-shows.test-support';
import { standingsOf } from './ranking';
import { playHosted, replayHosted, undoHosted } from './rules';
import { hostedModeOf, isOver } from './state';
import { roomView } from './view';

const FIRST_SEATS = 70;
const EVERY_RESPONSE = [
  ...['A', 'B', 'C', 'D', '2.5', '0.75', '-7', 'ACB', 'BAC', 'BCA', 'CAB', 'CBA', 'ABCD', 'DCBA'],
  ...['none', 'deal', 'no-deal', 'keep', 'swap'],
  ...MARKS,
];

const ESTIMATES = ['2.5', '0.75'];

const response = (seat, prompt, given) => ({ by: 'seat', seat, prompt, response: given, afterMs: 0 });
const joining = (id) => ({ by: 'door', joined: { id, name: `Name of ${id}`, members: [] } });
const playing = (state, ...events) =>
  events.reduce((reached, event) => unwrap(playHosted(reached, event)), state);
const undone = (state) => unwrap(undoHosted(state)).state;

/**
 * The prompt that is open, worked out from the room's screen and not by the code under test. It also says who is asked
 * and what they can answer.
 */
function openPromptIn(state) {
  const { scene, seats } = roomView(state);
  if (scene.phase === 'choices' || scene.phase === 'countdown') {
    const { kind, number, choices, help } = scene.question;
    const letters = choices.map(({ letter }) => letter).filter((letter) => !help.removed.includes(letter));
    const options = kind === 'choice' ? letters : typedResponsesTo(scene.question);
    const isLate = ({ position }) => state.play.firstAsked?.[position] >= number;
    return {
      id: `question-${number}`,
      options,
      seats: seats.filter((seat) => !isLate(seat)).map(({ id }) => id),
    };
  }
  if (scene.estimates) {
    const id = `estimate-${state.play.timesEstimated}`;
    return scene.estimates === 'open'
      ? { id, options: ESTIMATES, seats: seats.map((seat) => seat.id) }
      : null;
  }
  const options = { offer: ['deal', 'no-deal'], swap: ['keep', 'swap'] }[scene.phase];
  const stillIn = seats.filter(({ prize }) => !prize).map(({ id }) => id);
  return options ? { id: `${scene.phase}-${scene.offers.length}`, options, seats: stillIn } : null;
}

/** What each seat's response to the current prompt should be, by a plain reading of everything that was accepted. */
function expectedResponses(log, state) {
  const prompt = hostedModeOf(state).prompt(state.play);
  const { help } = roomView(state).scene.question ?? {};
  // In the hot seat, 50:50 clears a number or an order.
  const isCleared = state.record.options.way === 'hot-seat' && (help.range ?? help.first);
  const latest = new Map(
    log
      .slice(isCleared ? log.findLastIndex((entry) => entry.kind === 'fifty-fifty') : 0)
      .filter((entry) => entry.prompt === prompt?.id && entry.seat)
      .map((entry) => [entry.seat, entry.response]),
  );
  const removed = help?.removed ?? [];
  return state.seats.map(({ id }) =>
    latest.has(id) && !removed.includes(latest.get(id)) ? latest.get(id) : null,
  );
}

/**
 * Plays random shows in which joins, responses, the host's moves and Undo come in any order. `check` gets each state,
 * with the log of what has been accepted and not undone.
 */
function forRandomShows(check) {
  const counts = { undos: 0, responses: 0, fullShows: 0 };
  const kinds = new Set();
  const property = fc.property(anyOptions, fc.nat(), (options, seed) => {
    const luck = randomStream(seed);
    let state = started(options, FIRST_SEATS, seed);
    let log = [];
    const joined = [];
    const prompts = new Set();
    for (let round = 0; round < 120 && !isOver(state); round++) {
      const open = openPromptIn(state);
      const action = luck.below(20);
      if (open) prompts.add(open.id);
      if (open) kinds.add(`${options.way} ${roomView(state).scene.question?.kind}`);
      if (action < 4) {
        for (let count = 0; count < 4 && state.seats.length < MOST_SEATS; count++) {
          joined.push(`late-${joined.length}`);
          state = playing(state, joining(joined.at(-1)));
        }
      } else if (action < 10 && open) {
        for (let count = luck.below(120); count > 0; count--) {
          const event = response(luck.pick(open.seats), open.id, luck.pick(open.options));
          state = playing(state, event);
          log.push(event);
          counts.responses++;
        }
      } else if (action < 12 && state.turn > 0) {
        const last = log.findLastIndex(({ by }) => by === 'host');
        state = undone(state);
        const stillOpen = openPromptIn(state)?.id;
        log = log.filter(({ prompt }, index) => index < last || (index > last && prompt === stillOpen));
        counts.undos++;
      } else {
        const move = luck.pick(hostMovesAt(state, 1));
        const prompt = hostedModeOf(state).prompt(state.play)?.id;
        state = after(state, move);
        const isEntry =
          move.kind === 'enter' || (move.kind === 'correct' && prompt === `question-${move.question}`);
        log.push({
          by: 'host',
          kind: move.kind,
          prompt,
          seat: isEntry && move.seat,
          response: move.response,
        });
      }
      check({ state, log, joined, prompts, luck });
    }
    counts.fullShows += Number(state.seats.length === MOST_SEATS);
    expect(roomView(unwrap(replayHosted(state.record)))).toEqual(roomView(state));
  });
  fc.assert(property, { seed: 1, numRuns: 21 });
  expect([...kinds]).toEqual(
    expect.arrayContaining(['everyone number', 'everyone order', 'hot-seat number']),
  );
  expect(Math.min(counts.undos / 50, counts.responses / 2000, counts.fullShows / 5)).toBeGreaterThanOrEqual(
    1,
  );
}

test('no response to an open prompt is refused or lost, and Undo never drops a join', () => {
  forRandomShows(({ state, log, joined }) => {
    const mode = hostedModeOf(state);
    expect(state.seats.slice(FIRST_SEATS).map(({ id }) => id)).toEqual(joined);
    expect(state.turn).toBe(log.filter(({ by }) => by === 'host').length);
    const isResponse = ({ by }) => by === 'seat';
    expect(state.record.events.filter(isResponse).length).toBe(log.filter(isResponse).length);
    // After Jump or a withdrawal, the contestant's response no longer counts.
    if (!mode.prompt(state.play) || ['jump', 'withdraw'].includes(roomView(state).scene.question?.reply))
      return;
    const responses = mode.responses(state.play);
    expect(state.seats.map((_, position) => responses[position] ?? null)).toEqual(
      expectedResponses(log, state),
    );
  });
});

test('no response counts after the lock, for another prompt, or from a seat that is not asked', () => {
  forRandomShows(({ state, prompts, luck }) => {
    const open = openPromptIn(state);
    for (const seat of [state.seats[0].id, luck.pick(state.seats).id, 'stranger']) {
      for (const prompt of prompts) {
        const accepted = EVERY_RESPONSE.filter(
          (given) => playHosted(state, response(seat, prompt, given)).ok,
        );
        const isAsked = prompt === open?.id && open.seats.includes(seat);
        const passes = state.record.options.way === 'everyone' ? ['none'] : [];
        expect(accepted).toEqual(isAsked ? [...open.options, ...passes] : []);
      }
    }
  });
});

test('a seat’s view has its own response, and nobody else’s response or name', () => {
  forRandomShows(({ state, luck }) => {
    const mode = hostedModeOf(state);
    const position = luck.below(state.seats.length);
    const { id } = state.seats[position];
    const view = seatView(state, id);
    const entry = mode.responses(state.play)[position] ?? null;
    expect(view.response).toBe(isMark(entry) ? null : entry);
    expect(JSON.stringify(view)).not.toMatch(/Team \d+|Name of /);

    const prompt = mode.prompt(state.play);
    if (!prompt) return;
    const others = [...state.seats.keys()].filter((other) => other !== position && prompt.isFor(other));
    if (state.record.options.way === 'hot-seat' && !prompt.isOpen) return;
    const { question, estimates } = roomView(state).scene;
    const options = estimates
      ? ESTIMATES
      : [...prompt.options(), ...(question ? typedResponsesTo(question) : [])];
    const play = others.reduce(
      (reached, other) => mode.respond(reached, other, luck.pick(options)),
      state.play,
    );
    // After a reveal, a seat's place depends on how the others did.
    const place = prompt.isOpen ? {} : { place: null };
    expect({ ...seatView({ ...state, play }, id), ...place }).toEqual({ ...view, ...place });
  });
});

test('responses take no turn, and once the question is locked only the host can change one', () => {
  const asked = playing(
    after(started(QUIZ, 2), NEXT),
    response('1', 'question-1', 'A'),
    response('1', 'question-1', 'B'),
  );
  const locked = after(asked, NEXT);
  expect([asked.turn, seatView(locked, '1')]).toMatchObject([
    1,
    { response: 'B', prompt: { isOpen: false } },
  ]);
  expect(playHosted(locked, response('1', 'question-1', 'C')).ok).toBe(false);
  expect(seatView(after(locked, enter(0, 'C')), '1').response).toBe('C');
});

test('Undo brings back a response that the host or 50:50 replaced', () => {
  const asked = playing(
    after(started(QUIZ, 4), NEXT),
    ...[...'ABCD'].map((given, at) => response(`${at + 1}`, 'question-1', given)),
  );
  for (const move of [enter(0, 'D'), { kind: 'fifty-fifty' }])
    expect(undone(after(asked, move)).play.responses).toEqual([...'ABCD']);
});

test('a late seat starts at the next question, at the foot of the ladder', () => {
  let state = playing(after(started({ ...QUIZ, only: [0, 1] }, 1), NEXT), joining('late'));
  const [first, second] = state.play.game.questions.map(({ answer }) => answer);
  expect(playHosted(state, response('late', 'question-1', first)).ok).toBe(false);
  state = after(state, enter(0, first), NEXT, NEXT, NEXT, NEXT, NEXT, NEXT);
  state = playing(state, response('late', 'question-2', second), response('1', 'question-2', second));
  const over = after(state, NEXT, NEXT, NEXT, NEXT);
  expect(standingsOf(over).map(({ name, place }) => [name, place])).toEqual([
    ['Team 1', 1],
    ['Name of late', 2],
  ]);
  const { questions } = hostedModeOf(over).report(over.play);
  expect(questions.map(({ responses }) => responses[1])).toEqual([null, { response: second, isRight: true }]);
});

test('the door refuses a seat that is already there, and any beyond the limit', () => {
  expect(playHosted(started(QUIZ, 2), joining('2')).ok).toBe(false);
  expect(
    [MOST_SEATS - 1, MOST_SEATS].map((count) => playHosted(started(QUIZ, count), joining('late')).ok),
  ).toEqual([true, false]);
});
