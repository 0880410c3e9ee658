import { Option, type Command } from 'commander';
import { LEVELS } from '../../engine/questions/syllabus';
import { MAX_SEED } from '../../engine/seed';
import { parsedBy, parseGames, seedOption } from '../options';
import type { QuestionsFlags } from './questions';

export function addQuestionCommands(program: Command): void {
  program
    .command('questions')
    .description('print the questions of a level or of some topics, with an answer key')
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
    .option('--json', 'print JSON')
    .action(async (flags: QuestionsFlags, command: Command) => {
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
