import { app, type BrowserWindow } from 'electron';
import type { Saved } from '../../contract/replies';
import type { Cell, Separator } from '../../csv/write-csv';
import type { Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import type { Words } from '../../messages/words';
import { saveAs } from './file-dialogs';

/** Loads the CSV writer when it is first needed, so that a launch does not wait for it. */
const writer = (): Promise<typeof import('../../csv/write-csv')> => import('../../csv/write-csv');

/**
 * Returns the separator that this computer's spreadsheets expect. It depends on the system's region, not the app's
 * language.
 */
export const localSeparator = async (): Promise<Separator> =>
  (await writer()).separatorIn(app.getSystemLocale());

export function saveCsv(
  window: BrowserWindow,
  name: string,
  rows: Cell[][],
  words: Words,
): Promise<Result<Saved, Message>> {
  const filter = { name: words.t('class.fileKind'), extensions: ['csv'] };
  return saveAs(window, `${name}.csv`, { filter }, async () =>
    (await writer()).csvOf(rows, await localSeparator()),
  );
}
