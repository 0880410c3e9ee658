import { Option, type Command } from 'commander';
import { LEVELS } from '../../engine/questions/syllabus';
import { MAX_SEED } from '../../engine/seed';
import { BANK_LANGUAGES } from '../../quiz-bank/languages';
import { parsedBy, parseGames, seedOption } from '../options';
import type { QuestionsFlags } from './questions';
import type { QuizFlags } from './quiz';

export function addQuestionCommands(program: Command): void {
  program
    .command('questions')
    .description('print the questions of a level, some topics or the Quiz, with an answer key')
    .addOption(new Option('--level <name>', 'how hard the questions are').choices(LEVELS).conflicts('topic'))
    .option(
      '--topic <ids>',
      'topics, with commas between them; see `primetime topics`',
      (ids, earlier: string[] = []) => [...earlier, ...ids.split(',')],
    )
    .addOption(seedOption('the seed of the first game; random unless given'))
    .option(
      '--games <count>',
      'how many games, on that seed and the ones after it',
      parsedBy((text) => parseGames(text, MAX_SEED)),
      1,
    )
    .addOption(
      new Option('--quiz', 'every question of the Quiz, for checking').conflicts([
        'level',
        'topic',
        'seed',
        'games',
      ]),
    )
    .addOption(
      new Option('--language <tag>', 'the language of the Quiz; en unless given').choices(BANK_LANGUAGES),
    )
    .option('--json', 'print JSON')
    .action(async (flags: QuestionsFlags & QuizFlags, command: Command) => {
      if (flags.quiz) return (await import('./quiz')).printQuiz(flags);
      if (flags.language) command.error('error: --language goes only with --quiz.');
      const { seed, games } = flags;
      if (seed !== undefined && seed + games - 1 > MAX_SEED) {
        command.error(`error: ${games} games from seed ${seed} would pass the last seed, ${MAX_SEED}.`);
      }
      await (await import('./questions')).printQuestions(flags, command);
    });

  program
    .command('topics')
    .description('list the topics')
    .option('--json', 'print JSON')
    .action(async (flags: { json?: boolean }) => (await import('./topics')).printTopics(flags));
}
