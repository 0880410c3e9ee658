import type { OpenGame } from '../../contract/replies';
import type { Show } from '../../engine/show-ids';
import { app } from './app.svelte';

/**
 * A show's unfinished games, apart from Practice and today's challenge, which have buttons of their own. The show's card
 * resumes `latest`. If it `hasOthers`, its Options lead to the whole list.
 */
export function unfinishedAt(show: Show): { games: OpenGame[]; latest?: OpenGame; hasOthers: boolean } {
  const { openGames, today } = app.lobby;
  const games = openGames.filter(
    (game) => game.show === show && game.kind !== 'practice' && game.challengeDate !== today,
  );
  const latest = games.find(({ kind }) => kind !== 'daily');
  return { games, latest, hasOthers: games.some((game) => game !== latest) };
}
