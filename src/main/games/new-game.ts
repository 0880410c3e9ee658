import { randomInt, randomUUID } from 'node:crypto';
import type { Source } from '../../contract/calls';
import { challengeSeed } from '../../engine/records/challenge';
import { parseGameCode } from '../../engine/records/game-code';
import { levelOf, type Player } from '../../engine/records/player';
import { newRecord, type GameRecord } from '../../engine/records/record';
import type { Origin, SavedGame } from '../../engine/records/saved-game';
import { latestOf, setupWith, type Setup } from '../../engine/records/setup';
import { andThen, ok, type Result } from '../../engine/result';
import { MAX_SEED, parseSeed } from '../../engine/seed';
import type { Show } from '../../engine/show-ids';
import { rulesOf } from '../../engine/shows';
import type { Message } from '../../messages/message';
import { today, type Clock } from '../clock';

export const randomSeed = (): number => randomInt(MAX_SEED + 1);

/** A source of a new game that needs no earlier game or stored knowledge to be looked up. */
type FreshSource = Exclude<Source, { from: 'again' | 'practice' | 'bill' }>;

export const challengeFor = ({ remembered }: Player, show: Show): Setup =>
  latestOf(setupWith(show, rulesOf(show).challengeFor(remembered[show], levelOf(remembered))));

export function newGame(source: FreshSource, player: Player, clock: Clock): Result<SavedGame, Message> {
  const game = (origin: Origin, record: GameRecord): Result<SavedGame, never> =>
    ok({ id: randomUUID(), playerId: player.id, origin, startedAt: clock.now(), playingMs: 0, record });
  switch (source.from) {
    case 'random':
      return game({ kind: 'random' }, newRecord(latestOf(source.setup), randomSeed()));
    case 'seed':
      return andThen(parseSeed(source.seed), (seed) =>
        game({ kind: 'chosen' }, newRecord(latestOf(source.setup), seed)),
      );
    case 'code':
      return andThen(parseGameCode(source.code), (record) => game({ kind: 'chosen' }, record));
    case 'challenge': {
      const [{ show }, day] = [source, today(clock)];
      return game(
        { kind: 'daily', ...day },
        newRecord(challengeFor(player, show), challengeSeed(show, day.date)),
      );
    }
  }
}
