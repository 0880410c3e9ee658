import * as v from 'valibot';
import { expect, test } from 'vitest';
import { storeQuestion } from '../questions/stored/stored-question';
import { topicQuestions } from '../questions/topics/questions';
import { winningsAndAnswersIn } from '../records/answers';
import { GameRecordSchema, viewOf, withMove } from '../records/record';
import { unwrap } from '../result';
import { practiceOn } from './practice';
import { playLive, startLive } from './practice.test-support';

const START = startLive(practiceOn({ level: 'junior', topics: ['times-7'], stage: 10, revision: [] }), 1);
const answerRight = (game) => playLive(game, game.questions.at(-1).answer);
const { record } = answerRight(answerRight(answerRight(START)));
const withOptions = (change, from = record) => ({ ...from, options: { ...from.options, ...change } });

test('a record holds each question that was reached, and the stage after each first try', () => {
  expect(record.options).toMatchObject({ course: START.record.options.course, stages: [10, 10, 10, 11] });
  expect(record.options.asked).toHaveLength(4);
  expect(v.parse(GameRecordSchema, JSON.parse(JSON.stringify(record)))).toEqual(record);
});

test('replay shows what is written, whatever the planner would choose', () => {
  const [other] = topicQuestions(['within-10'], 1);
  const edited = withOptions({ asked: record.options.asked.with(3, storeQuestion(other)) });
  expect(unwrap(viewOf({ ...edited, seed: 2 })).current.text).toBe(other.text);
});

test('a record that lacks a question or a stage is refused', () => {
  const { asked, stages } = record.options;
  const short = withOptions({ asked: asked.slice(0, 3) });
  expect(viewOf(short).reason.id).toBe('millionaire.questionMissing');
  expect(withMove(short, 'withdraw').reason.id).toBe('millionaire.questionMissing');
  expect(winningsAndAnswersIn(short, 0)).toBeNull();
  expect(winningsAndAnswersIn(withOptions({ stages: stages.slice(0, 3) }), 0)).toBeNull();
  for (const change of [{ asked: [], stages: [] }, { stages: [] }, { asked: undefined }])
    expect(v.is(GameRecordSchema, withOptions(change))).toBe(false);
});

test('a game whose stages were edited can still be played on', () => {
  const { answer } = START.questions[0];
  const missed = playLive(START, answer === 'A' ? 'B' : 'A').record;
  const edited = withOptions({ stages: [-99, -99] }, missed);
  expect(unwrap(withMove(edited, answer)).view.current.number).toBe(2);
});
