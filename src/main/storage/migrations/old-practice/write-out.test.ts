import { createHash } from 'node:crypto';
import fs from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';

import { answersIn } from '../../../../engine/records/answers';
import { GameRecordSchema, viewOf, withMove } from '../../../../engine/records/record';
import { unwrap } from '../../../../engine/result';
import { Connection } from '../../sql/connection';
import { migrate } from '../migrate';
import { writeOutAdaptive } from './format-2';
import { withPracticeWrittenOut } from './write-out';

// Each line is a seeded game, with digests of what format 2's own code showed at every turn, and of the answers that it
// found. That code is gone, so the file cannot be made again. Never edit it.
const GOLDEN = fs
  .readFileSync(new URL('golden-games.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .map(({ options, seed, moves, ...digests }) => ({
    digests,
    record: { show: 'millionaire', options, rules: 1, seed, moves: moves.split(' ').filter(Boolean) },
  }));

/** Converts a record, and reads it back as storage would. */
const converted = (record) =>
  v.parse(GameRecordSchema, JSON.parse(JSON.stringify(withPracticeWrittenOut({ record }))).record);

const withSortedKeys = (_key, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value)
        .filter(([, each]) => each !== undefined)
        .sort(([a], [b]) => (a < b ? -1 : 1))
    : value;
const digestOf = (value) =>
  createHash('sha256').update(JSON.stringify(value, withSortedKeys)).digest('hex').slice(0, 12);

// These list the fields by position, so that renaming a field does not change a digest. The wording of a working is
// free to improve, and a hint is its first line, so the digests hold only whether those were shown.
const askedFields = ({ number, text, wording, isSum, note, choices, help, topicName, miss }) => [
  number,
  text,
  wording,
  isSum,
  note,
  choices,
  { ...help, friend: Boolean(help.friend) },
  topicName,
  miss && [miss.letter, Boolean(miss.hint)],
];
const pastFields = (question) => {
  const { reply, outcome, answer, working, explanation } = question;
  return [...askedFields(question), reply, outcome, answer, Boolean(working), explanation];
};
const viewFields = ({ past, current, ladder, hasPrizes, lifelines, legalMoves, ending }) => [
  past.map(pastFields),
  current && askedFields(current),
  ladder.length,
  hasPrizes,
  lifelines,
  legalMoves,
  ending,
];
const answerFields = ({ turn, text, isRight, isAided, operation, learnables }, reached) => [
  ...[turn, text, isRight, isAided, operation],
  learnables.map(({ kind, key, shown, skill }) => [kind, key, shown, skill]),
  reached,
];

/** Format 2 also found, for each answer, the keys of the player's stage and that stage before and after. */
function answersOf(record, { options: { course }, seed, moves }) {
  const stages = course && writeOutAdaptive(course, seed, moves).stages;
  const keys = course?.level ? [`level/${course.level}`] : course?.topics;
  return answersIn(record).map((answer, index) =>
    answerFields(answer, course ? [keys, stages[index], stages[index + 1]] : null),
  );
}

test('300 old games show the same at every turn, and give the same answers', () => {
  const digests = GOLDEN.map(({ record: old }) => {
    const record = converted(old);
    const views = [null, ...record.moves].map((_, turn) => viewFields(unwrap(viewOf(record, turn))));
    return { views: digestOf(views), answers: digestOf(answersOf(record, old)) };
  });
  expect(digests).toHaveLength(300);
  expect(digests).toEqual(GOLDEN.map((game) => game.digests));
}, 60_000);

test('an unfinished old game goes on to its end under the new planner', () => {
  const unfinished = GOLDEN.filter(({ record }) => record.options.mode === 'adaptive')
    .slice(0, 20)
    .map(({ record }) => converted({ ...record, moves: record.moves.slice(0, 5) }))
    .filter((record) => !unwrap(viewOf(record)).ending);
  expect(unfinished.length).toBeGreaterThan(10);
  for (const record of unfinished) {
    let played = { record, view: unwrap(viewOf(record)) };
    while (!played.view.ending) played = unwrap(withMove(played.record, played.view.legalMoves[0]));
    const { asked } = v.parse(GameRecordSchema, played.record).options;
    expect([asked.length, asked.slice(0, record.options.asked.length)]).toEqual([15, record.options.asked]);
  }
});

test('a game with an illegal move is still refused at that move', () => {
  const record = converted({ ...GOLDEN[0].record, moves: ['friend', 'friend', 'A'] });
  expect(viewOf(record).reason.id).toBe('millionaire.lifelineUsed');
});

test('the migration converts the games of Practice, and leaves every other row as it is', () => {
  const [adaptive, first] = [GOLDEN[0].record, GOLDEN.at(-1).record];
  const textOf = (record) => JSON.stringify({ id: 'game', playingMs: 7, record });
  const untouched = [
    textOf({ ...adaptive, options: { mode: 'junior' } }),
    textOf({ ...adaptive, options: { mode: 'adaptive', course: { topics: ['alchemy'] } } }),
    textOf({ ...first, options: { ...first.options, facts: ['7 ÷ 0'] } }),
    textOf({ ...adaptive, moves: null }),
    textOf(adaptive).slice(0, -9),
  ];
  const db = new Connection(':memory:');
  migrate(db, 2);
  db.exec(`INSERT INTO players VALUES (1, 'amy', 'Amy', '{}')`);
  for (const [number, text] of [textOf(adaptive), textOf(first), ...untouched].entries())
    db.prepare(`INSERT INTO games VALUES (?, ?, 'amy', 'open', 'millionaire', 0, 0, ?)`).run(
      number,
      `game-${number}`,
      text,
    );
  migrate(db);
  const texts = db.all('SELECT game FROM games ORDER BY number').map(({ game }) => game);
  expect(texts.slice(0, 2).map((text) => JSON.parse(text))).toEqual(
    [adaptive, first].map((record) => ({ id: 'game', playingMs: 7, record: converted(record) })),
  );
  expect(texts.slice(2)).toEqual(untouched);
});
