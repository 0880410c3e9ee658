// Each test plays twin shows that differ in one secret, and compares every byte that the phones receive, over the socket
// and over HTTP. The first difference must come at the very step that makes the secret public.
import { describe, expect, test } from 'vitest';
import { controlsOf } from '../../engine/hosting/controls';
import { QUIZ_OF_KINDS, recordOf } from '../../engine/hosting/hosted.test-support';
import { isOver } from '../../engine/hosting/state';
import { roomView } from '../../engine/hosting/view';
import { unwrap } from '../../engine/result';
import { flag } from '../../picture-files/drawings.test-support';
import { fetchFrom, Room } from './room.test-support';

const SEED = 918_273_645;
const PUPILS = ['Amy Aardvark', 'Ben Bumblebee', 'Cat Centipede'];
const SEATED = PUPILS.map((name) => `${name.slice(0, 5)}.`);
const FOR_PHONES = { hasPhones: true, isIndividual: true };
/** The pictures of the third and fourth questions, and one for a twin to have in their place. */
const FLAGS = [1, 2, 3];

function quizOf(way, pictures) {
  const { source } = QUIZ_OF_KINDS;
  const questions = source.drawn.questions.map((question, index) =>
    question.picture ? { ...question, picture: pictures[index - 2] } : question,
  );
  return {
    ...QUIZ_OF_KINDS,
    way,
    standings: 'end',
    source: { ...source, drawn: { ...source.drawn, questions } },
  };
}

const dealOf = (scale) => ({
  way: 'deal',
  banker: 'person',
  board: {
    name: 'Treats',
    unit: { one: 'point', other: 'points' },
    hidesValues: true,
    prizes: [...'ABCDEFGH'].map((letter, index) => ({
      amount: 7654 * scale * (index + 1),
      words: `Treat ${letter}`,
    })),
  },
});

/** Names the step on screen, such as "reveal 3". */
function stepOf(state) {
  const { scene } = roomView(state);
  if (state.overlay ?? state.finger) return state.overlay ?? `finger ${state.finger.phase}`;
  return `${scene.phase} ${scene.question?.number ?? scene.round}`;
}

/** What a phone says unless its twin says otherwise: the right answer, the first case, and no deal. */
function usualResponse({ kind, options }, { finger, play }, answers) {
  if (finger) return finger.game.questions[0].answer;
  return answers?.[play.game.replies.length] ?? (kind === 'offer' ? 'no-deal' : options[0]);
}

async function hostStep(room, scale) {
  const { state } = room;
  const { actions, next } = controlsOf(state);
  const hasPolled = state.record.events.some(({ move }) => move?.kind === 'poll');
  if (actions.includes('poll') && !hasPolled) await room.move({ kind: 'poll' });
  else if (actions.includes('offer') && !next)
    await room.move({ kind: 'offer', prize: { amount: 7654 * scale * 3, words: 'A hug' } });
  else await room.step();
}

/**
 * Plays a show with three pupils and a phone with no seat. It yields what each has received at each step. `alter` may
 * change a secret in the state, and `responseOf` a pupil's response.
 */
async function* played(way, { alter = () => {}, responseOf = () => {}, scale = 1, options } = {}) {
  const room = new Room();
  const pictures = [];
  for (const number of FLAGS)
    pictures.push({ ...unwrap(await room.copy.media.add(flag(number))), alt: 'A flag' });
  const record = recordOf(
    { ...(options ?? (way === 'deal' ? dealOf(scale) : quizOf(way, pictures))), ...FOR_PHONES },
    0,
    SEED,
  );
  const seats = PUPILS.map((name, index) => ({
    id: `${index}`,
    name,
    playerId: `pupil-${index}`,
    members: [],
  }));
  await room.startRecord({ ...record, seats, schoolClass: { id: 'class', name: '4B' } });
  const phones = [];
  for (const name of SEATED) phones.push(await room.seat(name));
  phones.push(await room.arrive());
  const answers = room.state.play.game.questions?.map(({ answer }) => answer);
  const answered = new Set();

  for (;;) {
    alter(room.state, pictures);
    const step = stepOf(room.state);
    for (const [index, phone] of phones.entries()) {
      const { prompt } = phone.view;
      if (!prompt?.isOpen || prompt.kind === 'case' || answered.has(index + prompt.id)) continue;
      answered.add(index + prompt.id);
      const usual = usualResponse(prompt, room.state, answers);
      expect(await phone.respond(responseOf(index, prompt, usual) ?? usual)).toBe('saved');
    }
    await room.act(() => {});
    yield { step, received: await Promise.all(phones.map((phone) => receivedBy(phone, room, pictures))) };
    if (isOver(room.state)) return;
    await hostStep(room, scale);
  }
}

/** Takes all that a phone has been sent since the last call, and all that it can fetch. What differs by chance is masked. */
async function receivedBy(phone, room, pictures) {
  const asks = phone.view.seat?.position === 2 || !phone.seated;
  const urls = asks ? ['/', ...pictures.map(({ file }) => `/picture/${file}?token=${phone.token}`)] : [];
  const fetched = await Promise.all(urls.map((url) => fetchFrom(room.host, url)));
  const overHttp = fetched.map(({ status, headers, body }) =>
    [status, JSON.stringify({ ...headers, date: '' }), body.toString('latin1')].join(),
  );
  const text = [...phone.texts.splice(0), ...overHttp].join('\n');
  for (const other of room.scripted) if (other !== phone) expect(text).not.toContain(other.token);
  expect(text).not.toMatch(new RegExp(`ardvark|umblebee|entipede|pupil-|${SEED}|"amount"`));
  return text
    .replaceAll(phone.token, 'TOKEN')
    .replaceAll(room.host, 'HOST')
    .replaceAll(room.showId.slice(0, 8), 'SHOW');
}

async function whole(show) {
  const steps = [];
  for await (const step of show) steps.push(step);
  return steps;
}

/** Gives the step at which the watching phones can first tell the twin from the original, or null if they never can. */
async function firstDifference(original, twin, watching = [0, 1, 2, 3]) {
  let index = 0;
  for await (const { step, received } of twin) {
    const expected = original[index++].received;
    if (watching.some((phone) => received[phone] !== expected[phone])) return step;
  }
  expect(index).toBe(original.length);
  return null;
}

/** Changes one question, once. */
function altering(index, change) {
  let isDone = false;
  return ({ play: { game } }, pictures) => {
    if (!isDone)
      game.questions[index] = { ...game.questions[index], ...change(game.questions[index], pictures) };
    isDone = true;
  };
}

function otherThan(response) {
  if (/^[A-D]$/.test(response)) return response === 'A' ? 'B' : 'A';
  return /^[A-D]+$/.test(response) ? [...response].reverse().join('') : '99';
}

describe.each(['everyone', 'hot-seat'])('in %s, a phone learns', (way) => {
  let original;
  const differenceWith = async (twin, watching) => {
    original ??= await whole(played(way));
    expect(original.at(-1).step).toBe('over 6');
    return firstDifference(original, played(way, twin), watching);
  };

  test.each([1, 2, 3])('the answer and the explanation of question %i only at its reveal', async (number) => {
    const alter = altering(number - 1, (question) => ({
      answer: otherThan(question.answer),
      explanation: 'Secret.',
    }));
    expect(await differenceWith({ alter })).toBe(`reveal ${number}`);
  });

  test('a later question, and its picture, only when it is asked', async () => {
    const worded = altering(5, () => ({ text: 'Secret?' }));
    const pictured = altering(2, (_, pictures) => ({ picture: pictures[2] }));
    const chosen = altering(2, ({ choices }) => ({ choices: choices.toReversed() }));
    expect(await differenceWith({ alter: worded })).toBe('question 6');
    expect(await differenceWith({ alter: pictured })).toBe('question 3');
    expect(await differenceWith({ alter: chosen })).toBe('choices 3');
  });

  test('nothing of another’s responses', async () => {
    const responseOf = (index, _, usual) => (index === 1 ? otherThan(usual) : usual);
    expect(await differenceWith({ responseOf }, [1])).not.toBeNull();
    expect(await differenceWith({ responseOf }, [0, 2, 3])).toBeNull();
  });
});

describe('in Deal or No Deal, a phone learns', () => {
  const withTvBanker = { options: { way: 'deal', banker: 'tv', board: 'quick' } };
  const differenceWith = async (both, twin, watching) =>
    firstDifference(await whole(played('deal', both)), played('deal', { ...both, ...twin }), watching);

  test('what is in the last two cases only when they are opened', async () => {
    const alter = ({ overlay, play: { game } }) => {
      if (overlay)
        game.contents.splice(0, 10, game.contents[9], ...game.contents.slice(1, 9), game.contents[0]);
    };
    expect(await differenceWith(withTvBanker, { alter })).toMatch(/^last-cases/);
  });

  test('an offer only when it is announced', async () => {
    const alter = ({ play }) => play.unannounced && (play.unannounced = { amount: 100 });
    expect(await differenceWith(withTvBanker, { alter })).toBe('offer 1');
  });

  test('that another has dealt only once the cases are being opened again', async () => {
    const responseOf = (index, { kind }, usual) => (index === 1 && kind === 'offer' ? 'deal' : usual);
    expect(await differenceWith(withTvBanker, { responseOf }, [0, 2, 3])).toMatch(/^open/);
  });

  test('no hidden value, ever', async () => {
    expect(await differenceWith({}, { scale: 3 })).toBeNull();
  });
});
