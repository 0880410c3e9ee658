import { clipboard, type BrowserWindow } from 'electron';
import type { Handlers, Source } from '../../contract/calls';
import type { Lobby } from '../../contract/replies';
import { topTen } from '../../engine/records/scores';
import { andThen, ok, type Result } from '../../engine/result';
import { today, type Clock } from '../clock';
import { progressFor } from '../games/learning';
import type { LiveGames } from '../games/live-games';
import { lobbyOf } from '../games/lobby';
import { headingOf, linesToShare, replayOf } from '../games/shown-game';
import type { Players } from '../storage/players';
import type { Storage } from '../storage/storage';
import { createDealHandlers } from './deal-handlers';
import { createFileHandlers } from './file-handlers';

interface Parts {
  window: BrowserWindow;
  storage: Storage;
  players: Players;
  games: LiveGames;
  clock: Clock;
  onLanguage: () => void;
}

export function createHandlers(parts: Parts, launch: Source | null): Handlers {
  const { window, storage, players, games, clock, onLanguage } = parts;
  const lobby = (): Result<Lobby, never> => ok(lobbyOf(storage, players, today(clock)));
  return {
    boot: () => {
      const reply = {
        lobby: lobbyOf(storage, players, today(clock)),
        notices: storage.notices,
        game: games.current,
        launch,
      };
      // A reloaded window must not start the game again.
      launch = null;
      return ok(reply);
    },
    lobby,
    dismissRepairs: () => {
      storage.notify({ repairs: [] });
      return ok(null);
    },
    changeSettings: (change) => {
      players.changeSettings(change);
      if ('language' in change) onLanguage();
      return lobby();
    },

    start: ({ source, replace }) => games.start(source, replace),
    show: ({ gameId }) => games.show(gameId),
    awaitMove: ({ gameId, awaiting }) => {
      games.awaitMove(gameId, awaiting);
      return ok(null);
    },
    move: ({ gameId, turn, move }) => games.move(gameId, turn, move),
    leave: () => {
      games.leave();
      return lobby();
    },
    copyResult: async ({ gameId }) => {
      const lines = andThen(games.find(gameId), (game) => andThen(games.shown(game), linesToShare));
      if (!lines.ok) return lines;
      await clipboard.writeText(lines.value.map((line) => storage.words.say(line)).join('\n'));
      return ok(null);
    },

    addPlayer: ({ name }) => andThen(players.add(name), lobby),
    renamePlayer: ({ playerId, name }) => andThen(players.rename(playerId, name), lobby),
    switchPlayer: ({ playerId }) => andThen(players.switchTo(playerId), lobby),
    deletePlayer: ({ playerId }) => {
      games.leave();
      return andThen(players.delete(playerId), lobby);
    },
    remember: (change) => {
      players.remember(change);
      return lobby();
    },

    scores: ({ setup, everyone }) => {
      const rows = (everyone ? storage.players.all() : [players.current]).flatMap(({ id, name }) =>
        storage.scoresOf(id).top.map((score) => ({ ...score, playerId: id, name })),
      );
      return ok(topTen(rows, setup));
    },
    history: () =>
      ok(
        storage.history
          .of(players.current.id)
          .map((game) => ({ ...headingOf(game), finishedAt: game.finishedAt, winnings: game.winnings })),
      ),
    replay: ({ gameId }) =>
      andThen(games.find(gameId), (game) => andThen(games.shown(game), (shown) => ok(replayOf(game, shown)))),
    progress: () => ok(progressFor(storage, players.current.id)),
    ...createDealHandlers(games),
    ...createFileHandlers(window, storage, clock),
  };
}
