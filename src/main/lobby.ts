import { streakOf } from '../engine/challenge';
import { isFinished, type SavedGame } from '../engine/saved-game';
import type { Lobby } from '../preload/replies';
import { today } from './calendar';
import type { Players } from './players';
import { openGameOf } from './shown-game';
import type { Storage } from './storage/storage';

/** All that Home shows. It never reads the history. */
export function lobbyOf(storage: Storage, players: Players): Lobby {
  const openGamesOf = (id: string): SavedGame[] =>
    storage.openGames.all().filter((game) => game.playerId === id && !isFinished(game));
  const player = players.current;
  const { totals, challenges } = storage.scoresOf(player.id);
  const day = today();
  return {
    player,
    players: storage.players.all().map(({ id, name }) => {
      const { millionaire, deal } = storage.scoresOf(id).totals;
      return { id, name, games: millionaire.games + deal.games + openGamesOf(id).length };
    }),
    settings: players.settings,
    totals,
    openGames: openGamesOf(player.id).reverse().map(openGameOf),
    today: day.date,
    finishedToday: challenges.filter(({ date }) => date === day.date),
    streak: streakOf(challenges, day),
  };
}
