import { app, clipboard, type BrowserWindow } from 'electron';
import type { Handlers, Source } from '../../contract/calls';
import type { Lobby } from '../../contract/replies';
import { andThen, ok, type Result } from '../../engine/result';
import { message } from '../../messages/message';
import type { Classes } from '../classes/classes';
import { today } from '../clock';
import { Advisor } from '../games/advisor/advisor';
import { firstHalfOf } from '../games/double-bill';
import { historyPage } from '../games/history';
import { lobbyOf } from '../games/lobby';
import { scoreRows } from '../games/score-rows';
import { linesToShare, replayOf } from '../games/shown-game';
import { Nights } from '../night/nights';
import { QuickFire } from '../quick-fire/quick-fire';
import { showLicences } from '../window/licences';
import { createClassHandlers } from './class-handlers';
import { createClassReportHandlers } from './class-report-handlers';
import { createDataHandlers, type DataParts } from './data-handlers';
import { createDealHandlers } from './deal-handlers';
import { createHostingHandlers, type HostingParts } from './hosting-handlers';
import { createLearningHandlers } from './learning-handlers';
import { createMediaHandlers } from './media-handlers';
import { createNightHandlers } from './night-handlers';
import { createPackHandlers } from './pack-handlers';
import { createQuickFireHandlers } from './quick-fire-handlers';
import { createReportHandlers } from './report-handlers';

const LETTER_COUNTRIES = ['US', 'CA', 'MX'];

interface Parts extends HostingParts, DataParts {
  window: BrowserWindow;
  classes: Classes;
  /** Loads the chosen language, rebuilds the menus in it, and tells the window. */
  applyLanguage: () => Promise<void>;
}

export function createHandlers(parts: Parts, launch: Source | null): Handlers {
  const { window, storage, language, players, games, projector, views, clock, applyLanguage } = parts;
  const advisor = new Advisor();
  const lobby = (): Result<Lobby, never> => ok(lobbyOf(parts, today(clock)));
  return {
    boot: async () => {
      await language.load();
      const reply = await storage.act(
        () =>
          ({
            lobby: lobbyOf(parts, today(clock)),
            notices: storage.notices,
            game: games.current,
            hosted: views.forHost,
            isProjecting: projector.isOpen,
            language: language.choice,
            launch,
            usualPaper: LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
          }) as const,
      );
      // Forget the launch flags, so that a reloaded window does not start their game again.
      launch = null;
      return ok(reply);
    },
    lobby,
    showLicences: async () => {
      await showLicences(window, language.words.say(message('about.licences')));
      return ok(null);
    },
    dismissRepairs: () => {
      storage.updateNotices({ repairs: [], missingWork: null });
      return ok(null);
    },
    changeSettings: async (change) => {
      storage.settings.change(change);
      if ('language' in change || 'money' in change) await applyLanguage();
      views.update();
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
      await clipboard.writeText(lines.value.map((line) => language.words.say(line)).join('\n'));
      return ok(null);
    },

    addPlayer: ({ name }) => andThen(players.add(name), lobby),
    renamePlayer: ({ playerId, name }) => andThen(players.rename(playerId, name), lobby),
    switchPlayer: ({ playerId }) => andThen(players.switchTo(playerId), lobby),
    remember: (change) => {
      players.remember(change);
      return lobby();
    },
    wearBadge: ({ badge }) => andThen(players.wearBadge(badge), lobby),

    scores: ({ setup, everyone }) => ok(scoreRows(parts, setup, everyone)),
    history: (request) => {
      const { id } = players.current;
      return storage.readHistory((db) => historyPage(db, id, request?.page, request?.list));
    },
    replay: ({ gameId, half }) =>
      andThen(games.find(gameId), (whole) => {
        const game = (half === 1 && firstHalfOf(whole)) || whole;
        return andThen(games.shown(game), (shown) => ok(replayOf(game, { ...shown, id: gameId })));
      }),
    ...createClassHandlers(parts),
    ...createClassReportHandlers(window, parts),
    ...createLearningHandlers(window, parts),
    ...createQuickFireHandlers(new QuickFire(storage, players, clock)),
    ...createNightHandlers(new Nights(storage, players, games, clock)),
    ...createDealHandlers(games, advisor),
    ...createHostingHandlers(parts, advisor),
    ...createReportHandlers(window, parts),
    ...createPackHandlers(window, parts),
    ...createMediaHandlers(window, parts),
    ...createDataHandlers(window, parts, lobby),
  };
}
