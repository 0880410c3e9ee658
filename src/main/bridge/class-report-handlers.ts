import type { BrowserWindow } from 'electron';
import type { ClassReportCall, Handlers } from '../../contract/calls';
import type { ClassReportRequest, PupilReport } from '../../contract/class-report';
import { andThen, ok, present, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import { byName, classReportOf } from '../class-report/class-report';
import { pupilReportsOf } from '../class-report/pupil-report';
import { today, type Clock } from '../clock';
import type { AppLanguage } from '../language';
import type { Connection } from '../storage/sql/connection';
import type { Storage } from '../storage/storage';

/** Handles the calls that a class's report and its pupils' pages make. */
export function createClassReportHandlers(
  window: BrowserWindow,
  { storage, language, clock }: { storage: Storage; language: AppLanguage; clock: Clock },
): Pick<Handlers, ClassReportCall> {
  const read = <T>(query: (db: Connection) => Result<T, Message>): Result<T, Message> =>
    andThen(storage.readHistory(query), (result) => result);
  const pageOf = (request: ClassReportRequest, playerId: string): Result<PupilReport, Message> =>
    andThen(
      read((db) => pupilReportsOf(db, request, [playerId])),
      ([page]) => ok(present(page)),
    );
  return {
    classReport: (request) => read((db) => classReportOf(db, request)),
    pupilReport: (request) => pageOf(request, request.playerId),
    saveClassReport: async (request) => {
      const [{ classFileOf, pupilFileOf }, { saveTables }] = await Promise.all([
        import('../class-report/report-tables'),
        import('../reports/save-tables'),
      ]);
      const { playerId } = request;
      const wanted = { ...request, today: today(clock).date, words: language.words };
      const file = await storage.act(() => {
        if (playerId) return andThen(pageOf(request, playerId), (page) => ok(pupilFileOf(page, wanted)));
        return read((db) =>
          andThen(classReportOf(db, request), (report) => {
            const ids = report.pupils.toSorted(byName).map(({ id }) => id);
            return andThen(pupilReportsOf(db, request, ids), (pages) =>
              ok(classFileOf(report, pages, wanted)),
            );
          }),
        );
      });
      return file.ok ? saveTables(window, file.value, request, wanted.words) : file;
    },
  };
}
