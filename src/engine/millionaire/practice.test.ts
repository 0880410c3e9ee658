import * as v from 'valibot';
import { expect, test } from 'vitest';
import { factsOf } from '../learning/stars';
import { storeQuestion } from '../questions/stored/stored-question';
import { questionAfter, topicQuestions } from '../questions/topics/questions';
import { skillsIn, TOPIC_IDS } from '../questions/topics/table';
import { randomStream } from '../random-stream';
import { winningsAndAnswersIn } from '../records/answers';
import { GameRecordSchema, viewOf, withMove } from '../records/record';
import { unwrap } from '../result';

import { playLive, practiceOfNewPlayer, startLive } from './practice.test-support';

const START = startLive(practiceOfNewPlayer(['times-7']), 1);
const answerRight = (game) => playLive(game, game.questions.at(-1).answer);
const { record } = answerRight(answerRight(answerRight(START)));
const withOptions = (change, from = record) => ({ ...from, options: { ...from.options, ...change } });

test('a record holds each question that was reached', () => {
  expect(record.options).toMatchObject({ focus: { on: 'topics', topics: ['times-7'] } });
  expect(record.options.asked).toHaveLength(4);
  expect(v.parse(GameRecordSchema, JSON.parse(JSON.stringify(record)))).toEqual(record);
});

test('replay shows what is written, whatever the planner would choose', () => {
  const [other] = topicQuestions(['within-10'], 1);
  const edited = withOptions({ asked: record.options.asked.with(3, storeQuestion(other)) });
  expect(unwrap(viewOf({ ...edited, seed: 2 })).current.text).toBe(other.text);
});

test('a record that lacks a question is refused', () => {
  const { asked } = record.options;
  const short = withOptions({ asked: asked.slice(0, 3) });
  expect(viewOf(short).reason.id).toBe('millionaire.questionMissing');
  expect(withMove(short, 'withdraw').reason.id).toBe('millionaire.questionMissing');
  expect(winningsAndAnswersIn(short, 0)).toBeNull();

  for (const change of [{ asked: [] }, { focus: { on: 'needs', needs: [] } }, { asked: undefined }])
    expect(v.is(GameRecordSchema, withOptions(change))).toBe(false);
});

test('a game that asks for a fact which its step lacks can still be played on', () => {
  const focus = { on: 'needs', needs: [{ topic: 'rounding', step: 0, fact: 'no such fact' }] };
  expect(
    unwrap(withMove(withOptions({ focus }, START.record), START.questions[0].answer)).view.current.number,
  ).toBe(2);
});

test('any fact of any step can be asked by its key', () => {
  const requests = skillsIn(TOPIC_IDS).flatMap((skill) => factsOf(skill).map((fact) => ({ ...skill, fact })));
  const stream = randomStream(1);
  expect(requests.filter((request) => questionAfter([], request, stream).key !== request.fact)).toEqual([]);
});
