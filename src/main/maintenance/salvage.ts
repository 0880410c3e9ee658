import { message } from '../../messages/message';
import { backupsIn } from '../storage/backups';
import { markAsRead, unreadDatabasesIn } from '../storage/damaged-files';
import type { MaintenanceParts } from './parts';

/** At most this many losses get a notice, because more would cover the screen. */
const MOST_NAMED = 3;

/** Merges in whatever can be read of each damaged database that has been set aside. */
export async function salvage({ storage, language, tasks }: MaintenanceParts): Promise<void> {
  const { folder, database } = storage;
  if (unreadDatabasesIn(folder).length === 0) return;
  await tasks.withProgressDialog('salvage', async () => {
    for (const source of database.isOnFile ? unreadDatabasesIn(folder) : []) {
      const result = await tasks.runExclusively('mergeFile', {
        source,
        schemaBackup: backupsIn(folder)[0]?.file,
        database: database.file.path,
        now: tasks.clock.now(),
        defaultName: language.words.t('players.defaultName'),
      });
      // After any other failure, such as a full disk, the file stays marked as unread and is tried again later.
      if (result.ok || result.reason.id === 'import.notOurs') markAsRead(source);
      if (!result.ok) continue;
      const { leftOut, ...others } = result.value.report.sections;
      if (Object.values(others).some(({ count }) => count > 0))
        storage.addRepairNotice(message('repair.salvaged'));
      for (const line of leftOut.lines.slice(0, MOST_NAMED)) storage.addRepairNotice(line);
    }
  });
}
