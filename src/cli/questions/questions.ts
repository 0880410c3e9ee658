// `primetime questions` prints the questions of a level or of some topics, with an answer key. They are the questions
// that the app asks for the same seed. Each game is printed as soon as it is drawn.
import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { drawingOf } from '../../diagrams/table';
import { modeOf } from '../../engine/millionaire/modes';
import type { ContestOptions } from '../../engine/millionaire/options';
import { LEVELS, type Level } from '../../engine/questions/syllabus';
import { FULL_GAME, LETTERS, type ChoiceQuestion } from '../../engine/questions/question';
import { TOPIC_IDS } from '../../engine/questions/topics/table';
import { present } from '../../engine/result';
import { MAX_SEED } from '../../engine/seed';
import { textOfSum, workingInOneLine } from '../../messages/maths';
import { english } from '../../messages/words';
import { toJson } from '../json';
import { printable } from '../printable';
import { styled } from '../terminal';

export interface QuestionsFlags {
  level?: Level;
  topic?: string[];
  seed?: number;
  games: number;
  json?: boolean;
}

/** A terminal cannot draw, so a question with a diagram starts with its description, which is enough to answer from. */
function textOf(question: ChoiceQuestion): string {
  const text = textOfSum(question, english);
  if (!question.diagram) return text;
  return `[${english.say(drawingOf(question.diagram, english).description)}] ${text}`;
}

const explanationOf = ({ working }: ChoiceQuestion): string => workingInOneLine(present(working), english);

/**
 * One game as JSON. A level's choices become numbers. A topic's stay as text, since they may be fractions or
 * percentages.
 */
function asJson(seed: number, questions: readonly ChoiceQuestion[], { mode }: ContestOptions): string {
  const ladder = {
    seed,
    questions: questions.map((question) => ({
      text: textOf(question),
      choices:
        mode === 'topics'
          ? question.choices
          : question.choices.map((choice) => Number(choice.replace('−', '-'))),
      answer: LETTERS.indexOf(question.answer),
      explanation: explanationOf(question),
      topic: mode === 'topics' ? question.teaches?.topic : undefined,
    })),
  };
  return toJson(ladder, 0);
}

/** A longer question, such as a word problem, has its choices on the next line. */
const LONGEST_IN_COLUMN = 56;

function asText(title: string, questions: readonly ChoiceQuestion[]): string {
  const isLong = (question: ChoiceQuestion): boolean => textOf(question).length > LONGEST_IN_COLUMN;
  const textWidth = Math.max(
    ...questions.map((question) => (isLong(question) ? 0 : textOf(question).length)),
  );
  const choiceWidth = Math.max(...questions.flatMap(({ choices }) => choices.map(({ length }) => length)));
  const numbered = (line: string, index: number): string => `${String(index + 1).padStart(2)}. ${line}`;
  const asked = questions.map((question) => {
    const menu = question.choices.map((choice, slot) => `${LETTERS[slot]}. ${choice.padEnd(choiceWidth)}`);
    if (isLong(question)) return `${textOf(question)}\n    ${menu.join('   ').trimEnd()}`;
    return [textOf(question).padEnd(textWidth), ...menu].join('   ').trimEnd();
  });
  const key = questions.map((question) => `${question.answer}   ${explanationOf(question)}`);
  return [
    styled('bold', title),
    ...asked.map(numbered),
    '',
    styled('bold', 'Answer key'),
    ...key.map(numbered),
  ].join('\n');
}

/** Waits until the text has been written, so that many games use little memory and a closed pipe is noticed. */
const write = (text: string): Promise<void> =>
  new Promise((resolve) => process.stdout.write(text, () => setImmediate(resolve)));

function optionsOf({ level, topic }: QuestionsFlags, command: Command): ContestOptions {
  if (level) return { mode: level };
  if (!topic) return command.error(`error: give --level (${LEVELS.join(', ')}), --topic or --quiz.`);
  const topics = [...new Set(topic.map((id) => id.trim().toLowerCase()).filter(Boolean))];
  const unknown = topics.length === 0 ? '' : topics.find((id) => !TOPIC_IDS.includes(id));
  if (unknown === undefined) return { mode: 'topics', topics };
  return command.error(`error: there is no topic '${printable(unknown)}'. \`primetime topics\` lists them.`);
}

export async function printQuestions(flags: QuestionsFlags, command: Command): Promise<void> {
  const { seed: chosen, games, json } = flags;
  const options = optionsOf(flags, command);
  const title = options.mode === 'topics' ? `Topics ${options.topics.join(', ')}` : `Level ${options.mode}`;
  const first = chosen ?? randomInt(MAX_SEED - games + 2);
  const last = first + games - 1;
  for (let seed = first; seed <= last; seed++) {
    // Levels and topics make only multiple-choice questions. The filter tells the compiler so.
    const questions = modeOf(options)
      .draw(seed, FULL_GAME)
      .filter((question) => question.kind === 'choice');
    await write(
      json
        ? `${seed === first ? '[' : ''}${asJson(seed, questions, options)}${seed === last ? ']' : ','}\n`
        : `${seed === first ? '' : '\n'}${asText(`${title}, seed ${seed}`, questions)}\n`,
    );
  }
}
