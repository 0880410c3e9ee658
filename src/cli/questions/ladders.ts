import { randomInt } from 'node:crypto';
import { levelQuestions } from '../../engine/questions/arithmetic/questions';
import type { Level } from '../../engine/questions/arithmetic/syllabus';
import { LETTERS, type Question } from '../../engine/questions/question';
import { MAX_SEED } from '../../engine/seed';
import { toJson } from '../json';
import { paint } from '../terminal';

export interface LadderFlags {
  level: Level;
  seed?: number;
  games: number;
  json?: boolean;
}

function asJson(seed: number, questions: readonly Question[]): string {
  const ladder = {
    seed,
    questions: questions.map(({ text, choices, answer, explanation }) => ({
      text,
      choices: choices.map((choice) => Number(choice.replace('−', '-'))),
      answer: LETTERS.indexOf(answer),
      explanation,
    })),
  };
  return toJson(ladder, 0);
}

function asText(title: string, questions: readonly Question[]): string {
  const textWidth = Math.max(...questions.map(({ text }) => text.length));
  const choiceWidth = Math.max(...questions.flatMap(({ choices }) => choices.map(({ length }) => length)));
  const numbered = (line: string, index: number): string => `${String(index + 1).padStart(2)}. ${line}`;
  const asked = questions.map(({ text, choices }) => {
    const menu = choices.map((choice, slot) => `${LETTERS[slot]}. ${choice.padEnd(choiceWidth)}`);
    return [text.padEnd(textWidth), ...menu].join('   ').trimEnd();
  });
  const key = questions.map(({ answer, explanation }) => `${answer}   ${explanation}`);
  return [
    paint('bold', title),
    ...asked.map(numbered),
    '',
    paint('bold', 'Answer key'),
    ...key.map(numbered),
  ].join('\n');
}

/** Waits for the reader, so that any number of games takes little memory and a closed pipe is noticed. */
const write = (text: string): Promise<void> =>
  new Promise((resolve) => process.stdout.write(text, () => setImmediate(resolve)));

export async function printLadders({ level, seed: chosen, games, json }: LadderFlags): Promise<void> {
  const first = chosen ?? randomInt(MAX_SEED - games + 2);
  const last = first + games - 1;
  for (let seed = first; seed <= last; seed++) {
    const questions = levelQuestions(level, seed);
    await write(
      json
        ? `${seed === first ? '[' : ''}${asJson(seed, questions)}${seed === last ? ']' : ','}\n`
        : `${seed === first ? '' : '\n'}${asText(`Level ${level}, seed ${seed}`, questions)}\n`,
    );
  }
}
