import type { BrowserWindow } from 'electron';
import type { Handlers, ReportCall } from '../../contract/calls';
import { missedAgain, reportOf } from '../../engine/hosting/report';
import { isOver, replayHosted, type HostedState } from '../../engine/hosting/rules';
import { andThen, ok, present, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import { today } from '../clock';
import { reportSheet } from '../reports/report-sheet';
import { findHosted } from '../storage/sql/shows';
import { saveCsv } from '../window/csv-files';
import type { HostingParts } from './hosting-handlers';

/** The handlers of the calls that a show's report makes. */
export function createReportHandlers(
  window: BrowserWindow,
  { storage, language, clock, hosted, views }: HostingParts,
): Pick<Handlers, ReportCall> {
  function finished(gameId: string): Result<HostedState, Message> {
    const game = storage.database.read((db) => findHosted(db, gameId));
    if (!game) return refuse({ id: 'game.gone' });
    const state = replayHosted(game.record);
    if (!state.ok) return refuse(message('game.cannotReplay', { cause: state.reason }));
    return isOver(state.value) ? state : refuse({ id: 'host.notNow' });
  }
  return {
    showReport: ({ gameId }) =>
      andThen(finished(gameId), (state) => ok({ report: present(reportOf(state)) })),
    saveReport: ({ gameId }) => {
      const state = finished(gameId);
      if (!state.ok) return state;
      const { words } = language;
      const name = words.t('report.fileName', { date: today(clock).date });
      return saveCsv(window, name, reportSheet(present(reportOf(state.value)), words), words);
    },
    playAgain: ({ gameId }) =>
      andThen(finished(gameId), (state) => {
        const record = missedAgain(state);
        if (!record) return refuse({ id: 'host.notNow' });
        return andThen(hosted.start(record), () => {
          views.update();
          return ok(present(views.forHost));
        });
      }),
  };
}
