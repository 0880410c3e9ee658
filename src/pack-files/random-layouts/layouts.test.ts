// This folder writes quizzes with known answers in random layouts, and reads them back. Any wrong tick fails the test.
// The tests also require that most answers are ticked without asking, since a reader that always asked would never be
// wrong.

import { expect, test } from 'vitest';
import { readSource } from '../files.test-support';
import { randomDocument } from './random-document.test-support';
import { randomSheet } from './random-sheet.test-support';
import { isCandidate } from '../reading';

const RUNS = 1500;

const wordsOf = ({ text, choices }) => [text, ...choices.toSorted()];

/**
 * Reads a generated file and fails on any wrong tick. It returns what was found, and whether every answer was ticked.
 */
async function readBack({ contents, questions }, seed, guidance = {}) {
  const result = await readSource(contents, guidance);
  const found = result.ok ? result.value.items.filter(isCandidate) : [];
  const answers = new Map(questions.map(({ text, choices, right }) => [text, choices[right]]));
  const ticked = found.filter(({ right }) => right !== null);
  const file = `Seed ${seed}, told ${JSON.stringify(guidance)}:\n${contents.html ?? contents.text}`;
  expect(
    ticked.filter(({ text, choices, right }) => answers.get(text) !== choices[right]),
    file,
  ).toEqual([]);
  const doubt = result.value?.doubts.find(({ about }) => about === 'key');
  return { file, found, answers, doubt, isTicked: ticked.length === questions.length };
}

const percent = (count, of) => `${((100 * count) / of).toFixed(1)}%`;

test('in random sheets, every tick is right, with or without the owner’s word', async ({ annotate }) => {
  const counts = { keyed: 0, unasked: 0, oneClick: 0 };
  for (let seed = 0; seed < RUNS; seed++) {
    const sheet = randomSheet(seed);
    const { isTicked, doubt, answers } = await readBack(sheet, seed);
    // This plays the file's owner, who accepts the offer for their kind of key if its example answer is right.
    const offer = doubt?.offers.find(
      ({ key, answer }) => key === sheet.truth.key && answer === answers.get(doubt.example),
    );
    const answered = offer && (await readBack(sheet, seed, { key: offer.key }));
    const told = await readBack(sheet, seed, sheet.truth);
    expect(told.found.map(wordsOf), told.file).toEqual(sheet.questions.map(wordsOf));
    expect(told.isTicked, told.file).toBe(sheet.hasKey || sheet.truth.key === 'first');
    if (!sheet.hasKey) continue;
    counts.keyed++;
    counts.unasked += Number(isTicked);
    counts.oneClick += Number(answered?.isTicked === true);
  }
  const { keyed, unasked, oneClick } = counts;
  await annotate(
    `Of ${keyed} with a key, ${percent(unasked, keyed)} needed no question, and ${percent(oneClick, keyed)} one click.`,
  );
  expect(unasked / keyed).toBeGreaterThan(0.75);
});

test('in random documents, every tick is right, and every question is found whole', async ({ annotate }) => {
  const counts = { keyed: 0, ticked: 0 };
  for (let seed = 0; seed < RUNS; seed++) {
    const document = randomDocument(seed);
    const { isTicked, file, found } = await readBack(document, seed);
    expect(found.map(wordsOf), file).toEqual(document.questions.map(wordsOf));
    if (!document.hasKey)
      expect(
        found.filter(({ right }) => right !== null),
        file,
      ).toEqual([]);
    counts.keyed += Number(document.hasKey);
    counts.ticked += Number(isTicked);
  }
  await annotate(
    `Of ${counts.keyed} with a key, ${percent(counts.ticked, counts.keyed)} were ticked throughout.`,
  );
  expect(counts.ticked / counts.keyed).toBeGreaterThan(0.95);
});
