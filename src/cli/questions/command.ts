import { Option, type Command } from 'commander';
import { LEVELS } from '../../engine/millionaire/options';
import { ok, refuse, type Result } from '../../engine/result';
import { MAX_SEED } from '../../engine/seed';
import { parsedBy, seedOption } from '../options';
import type { LadderFlags } from './ladders';

function parseGames(text: string): Result<number> {
  const games = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  return games >= 1 && games <= MAX_SEED
    ? ok(games)
    : refuse(`The number of games is a whole number from 1 to ${MAX_SEED}.`);
}

export function addQuestionsCommand(program: Command): void {
  program
    .command('questions')
    .description("print a level's questions, with an answer key")
    .allowExcessArguments(false)
    .addOption(
      new Option('--level <name>', 'how hard the questions are').choices(LEVELS).makeOptionMandatory(),
    )
    .addOption(seedOption('the seed of the first game; random unless given'))
    .option('--games <count>', 'how many games, on that seed and the ones after it', parsedBy(parseGames), 1)
    .option('--json', 'print JSON')
    .action(async (flags: LadderFlags, command: Command) => {
      const { seed, games } = flags;
      if (seed !== undefined && seed + games - 1 > MAX_SEED) {
        command.error(`error: ${games} games from seed ${seed} would pass the last seed, ${MAX_SEED}.`);
      }
      await (await import('./ladders')).printLadders(flags);
    });
}
