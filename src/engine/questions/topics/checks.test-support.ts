// The tests that every topic must pass. The test file of each group of topics runs them, and supplies a reader: code
// that understands the English of that group's questions as a child would, and shares nothing with the generators.

import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { textOfSum } from '../../../messages/maths';
import { english } from '../../../messages/words';
import { randomStream } from '../../random-stream';
import { present } from '../../result';
import type { Diagram } from '../diagrams/diagram';
import { mathsOf, type ChoiceQuestion } from '../question';
import { areEqual } from '../sums/evaluate.test-support';
import { distinctBy, drawGames, remembering, rightOf } from './games.test-support';
import { scoresOfGuessers } from './guessers.test-support';
import { nameOfSkill, skillsIn, stepOf } from './table';
import type { Topic } from './topic';

export interface Reader {
  /** The size of a choice. Two choices have the same size only if they mean the same. */
  valueOf: (choice: string) => number;
  /** Whether a choice answers a question. Of the `question`, it may look only at the diagram. */
  answers: (choice: string, text: string, question: ChoiceQuestion) => boolean;
}

/** A question with its working, in English. */
export interface Explained {
  question: ChoiceQuestion;
  said: string;
  right: string;
  method: string;
  lines: string[];
}

export interface WorkingReader {
  /** It must throw or return false for a line that it does not understand. */
  isTrue: (line: string, index: number, explained: Explained) => boolean;
  showsAnswer: (diagram: Diagram, explained: Explained) => boolean;
}

/** The games of each source, drawn once for all the tests that read them. */
export const gamesOf = remembering(drawGames);

export const MOST_GUESSED = 0.32;

const stageOf = ({ teaches }: ChoiceQuestion): number => stepOf(present(teaches)).stage;

export function digestOf(games: readonly ChoiceQuestion[][]): string {
  const shown = games
    .slice(0, 20)
    .flat()
    .map((each) => [mathsOf(each), each.choices, each.answer, each.hints?.removed, each.hints?.votes]);
  return createHash('sha256').update(JSON.stringify(shown)).digest('hex').slice(0, 8);
}

/** Tests the questions and choices of a topic, or of `starter`. */
export function testQuestions(source: string, reader: Reader, stages = 3): void {
  const valueOf = remembering(reader.valueOf);
  describe(`${source}, over 3,000 questions`, () => {
    test('only the marked choice is right, and no two are equal', () => {
      const questions = gamesOf(source).flat();
      const faulty = distinctBy(
        questions,
        (each) => `${mathsOf(each)} ${each.choices.toSorted().join()}`,
      ).filter((question) => {
        const text = textOfSum(question, english);
        const right = question.choices.filter((choice) => reader.answers(choice, text, question));
        const values = question.choices.map(valueOf);
        const equalPairs = values.flatMap((a) => values.filter((b) => areEqual(a, b)));
        return right.join() !== rightOf(question) || equalPairs.length !== 4;
      });
      expect([questions.length, faulty.slice(0, 3)]).toEqual([3000, []]);
    });

    test('nobody who sees only the choices scores 32%', () => {
      const fair = gamesOf(source)
        .flat()
        .filter(({ teaches }) => teaches?.topic !== 'factors-primes' || !teaches.needsChoices);
      const scores = scoresOfGuessers(fair, drawGames(source, 1).flat(), valueOf);
      expect(scores.filter(([, score]) => score >= MOST_GUESSED)).toEqual([]);
    });

    test('a game goes from easy to hard, and never asks one question twice running', () => {
      const isFaulty = (game: ChoiceQuestion[]): boolean =>
        game.slice(1).some((question, index) => {
          const before = present(game[index]);
          return question.key === before.key || stageOf(question) < stageOf(before);
        });
      expect(gamesOf(source).filter(isFaulty)).toEqual([]);
      expect(new Set(gamesOf(source).flat().map(stageOf)).size).toBe(stages);
    });
  });
}

/** Runs the tests of the questions on each topic, and checks that its wrong choices are real mistakes. */
export function testTopics(topics: readonly Topic[], reader: Reader): void {
  for (const { id } of topics) {
    testQuestions(id, reader);
    test(`${id} offers a real mistake with every question, and mostly real ones`, () => {
      const stream = randomStream(1);
      const counts = skillsIn([id]).flatMap((skill) =>
        Array.from({ length: 100 }, () => {
          const { exercise, choices } = stepOf(skill).draw(stream);
          return choices.filter((choice) => choice !== exercise.answer && exercise.mistakes.includes(choice))
            .length;
        }),
      );
      expect(Math.min(...counts)).toBeGreaterThan(0);
      expect(counts.reduce((total, count) => total + count) / counts.length).toBeGreaterThan(3 / 2);
    });
  }
}

const explainedOf = remembering((topic): Explained[] =>
  distinctBy(gamesOf(topic).flat(), mathsOf).map((question) => {
    const { method, lines } = present(question.working);
    return {
      question,
      said: textOfSum(question, english),
      right: rightOf(question),
      method: english.say(method),
      lines: lines.map((line) => english.say(line)),
    };
  }),
);

function expectNone(topic: string, isFaulty: (explained: Explained) => boolean): void {
  const faulty = explainedOf(topic).filter(isFaulty).slice(0, 3);
  expect(faulty.map(({ said, method, lines }) => [said, method, ...lines].join(' | '))).toEqual([]);
}

function endsWithAnswer({ lines, right }: Explained): boolean {
  const escaped = right.replace(/[.+*?()$]/g, '\\$&');
  return new RegExp(`(^|[ /])${escaped}($|[ /]|\\.$)`).test(lines.at(-1) ?? '');
}

/** Tests the workings of a group of topics, and that the group uses every phrase in its `area` of the catalogue. */
export function testWorkings(topics: readonly Topic[], area: object, reader: WorkingReader): void {
  describe.each(topics)('the workings of $id', ({ id, ages: [, oldestAge] }) => {
    test('are true in every line, and end with the answer', () => {
      expectNone(
        id,
        (each) =>
          !endsWithAnswer(each) || each.lines.some((line, index) => !reader.isTrue(line, index, each)),
      );
    });

    test('open with words that are the friend’s hint, and fit the board', () => {
      expectNone(id, ({ method, lines, question }) => {
        const isHint = english.say(present(question.hints).tip) === method;
        return !/[a-z]{3}/.test(method) || !isHint || lines.length > 11 || method.length > 80;
      });
    });

    test('have a diagram up to age 9, and every diagram shows the answer', () => {
      expectNone(id, (each) => {
        const { diagram } = present(each.question.working);
        return diagram ? !reader.showsAnswer(diagram, each) : oldestAge <= 9;
      });
    });
  });

  test('every phrase in the group’s area of the catalogue is used', () => {
    const said = topics.map(({ id, name }) => [name, skillsIn([id]).map(nameOfSkill), explainedOf(id)]);
    const used = new Set(JSON.stringify(said).match(/maths\.[\w.-]+/g));
    expect(Object.keys(area).filter((id) => !used.has(id))).toEqual([]);
  });
}
