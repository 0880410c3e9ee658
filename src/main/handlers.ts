import { clipboard, type BrowserWindow } from 'electron';
import { tableOf } from '../engine/names';
import { andThen, ok, type Result } from '../engine/result';
import { topTen } from '../engine/scores';
import type { Handlers, Source } from '../preload/contract';
import type { Lobby } from '../preload/replies';
import { createDealHandlers } from './deal-handlers';
import { createFileHandlers } from './file-handlers';
import { progressFor, withDueFacts } from './learning';
import type { LiveGames } from './live-games';
import { lobbyOf } from './lobby';
import type { Players } from './players';
import { headingOf, replayOf, shareText, shownGameOf } from './shown-game';
import type { Storage } from './storage/storage';

interface Parts {
  window: BrowserWindow;
  storage: Storage;
  players: Players;
  games: LiveGames;
}

export function createHandlers({ window, storage, players, games }: Parts, launch: Source | null): Handlers {
  const lobby = (): Result<Lobby> => ok(lobbyOf(storage, players));
  return {
    boot: () => {
      const reply = {
        lobby: lobbyOf(storage, players),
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
      return lobby();
    },

    start: ({ source, replace }) => games.start(withDueFacts(source, storage, players.current.id), replace),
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
      const text = andThen(games.find(gameId), (game) => andThen(shownGameOf(game, storage), shareText));
      if (!text.ok) return text;
      await clipboard.writeText(text.value);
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
      return ok(topTen(rows, tableOf(setup)));
    },
    history: () =>
      ok(
        storage.history
          .of(players.current.id)
          .map((game) => ({ ...headingOf(game), finishedAt: game.finishedAt, winnings: game.winnings })),
      ),
    replay: ({ gameId }) => andThen(games.find(gameId), (game) => replayOf(game, storage)),
    progress: () => ok(progressFor(storage, players.current.id)),
    ...createDealHandlers(games),
    ...createFileHandlers(window, storage),
  };
}
