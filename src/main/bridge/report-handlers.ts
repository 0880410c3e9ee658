import type { BrowserWindow } from 'electron';
import type { Handlers, ReportCall } from '../../contract/calls';
import { debriefOf } from '../../engine/hosting/debrief/debrief';
import { playAgain } from '../../engine/hosting/play-again';
import { reportOf } from '../../engine/hosting/report';
import { andThen, ok, present, refuse, type Result } from '../../engine/result';
import { dateAndTimeOf, nameOfShow } from '../../messages/hosted-subject';
import type { Message } from '../../messages/message';
import { finishedShow, pastShowsPage, type FinishedShow } from '../reports/past-shows';
import type { HostingParts } from './hosting-handlers';

/** The handlers of the calls that Past shows and a show's report make. */
export function createReportHandlers(
  window: BrowserWindow,
  { storage, language, hosted, views }: HostingParts,
): Pick<Handlers, ReportCall> {
  const finished = (gameId: string): Result<FinishedShow, Message> =>
    storage.database.read((db) => finishedShow(db, gameId));
  return {
    pastShows: (wanted) => storage.readHistory((db) => pastShowsPage(db, wanted)),
    showReport: ({ gameId }) =>
      andThen(finished(gameId), ({ game, state }) =>
        ok({
          name: nameOfShow(game.record),
          when: dateAndTimeOf(game),
          classId: game.record.schoolClass?.id ?? null,
          report: present(reportOf(state)),
          debrief: debriefOf(state),
        }),
      ),
    saveReport: async ({ gameId, ...file }) => {
      const show = finished(gameId);
      if (!show.ok) return show;
      const { showFileOf } = await import('../reports/show-file');
      const { saveTables } = await import('../reports/save-tables');
      return saveTables(window, showFileOf(show.value, file.format, language.words), file, language.words);
    },
    playAgain: ({ gameId }) =>
      andThen(finished(gameId), ({ state }) => {
        const record = playAgain(state);
        if (!record) return refuse({ id: 'report.nothingMissed' });
        return andThen(hosted.start(record), () => {
          views.update();
          return ok(present(views.forHost));
        });
      }),
  };
}
