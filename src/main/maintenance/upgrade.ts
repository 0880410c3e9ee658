import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import { connect, fingerprintOf, hasBytes } from '../storage/database-file';
import { MemoryCopy } from '../storage/memory-copy';
import { isSlowToMigrate } from '../storage/migrations/migrate';
import { withConnection } from '../storage/sql/connection';
import type { Storage } from '../storage/storage';
import { causeOf } from '../storage/file-errors';
import type { Migrated } from './jobs/format-1';
import { FORMAT_1_NAMES } from './jobs/format-1-names';
import type { MaintenanceParts } from './parts';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 60_000;

/** Whether the folder has files of format 1, including any that a kill during an upgrade has left behind. */
function hasFormat1Files({ folder, stores }: Storage): boolean {
  const isLeft = (file: string): boolean =>
    !stores.some((store) => store.file === file) && fs.existsSync(file);
  return (
    stores.some(({ state }) => state === 'format 1') ||
    FORMAT_1_NAMES.some((name) => isLeft(path.join(folder, name)))
  );
}

function hasSlowMigration({ database }: Storage): boolean {
  try {
    return (
      hasBytes(database.file.path) && withConnection(connect(database.file.path, 'read'), isSlowToMigrate)
    );
  } catch {
    // `Storage` meets the same failure when it opens the file, and deals with it.
    return false;
  }
}

/** Whether opening the folder needs long work. Any quicker migration is done when the database is first used. */
export const needsUpgrade = (storage: Storage): boolean =>
  !storage.stores.some(({ state }) => state === 'newer') &&
  (hasFormat1Files(storage) || hasSlowMigration(storage));

/**
 * Migrates the old files into the database's file, or into `memory` if given. It waits for as long as an old file
 * cannot be read.
 */
async function migrate(parts: MaintenanceParts, memory?: MemoryCopy): Promise<Result<Migrated, Message>> {
  const { storage, language, tasks } = parts;
  const { folder, database } = storage;
  try {
    if (!memory) database.file.ensureExists();
  } catch (error) {
    return refuse(causeOf(error, database.file.path));
  }
  for (;;) {
    const result = await tasks.run('migrateFormat1', {
      folder,
      database: memory?.location ?? database.file.path,
      now: tasks.clock.now(),
      isInMemory: memory !== undefined,
      defaultName: language.words.t('players.defaultName'),
    });
    if (!result.ok) return result.reason.id === 'cause.damaged' ? migrate(parts, memory) : result;
    if (!('waitingFor' in result.value)) return ok(result.value);
    tasks.waitFor(result.value.waitingFor);
    await pause(FIRST_PAUSE_MS, null, { ref: false });
  }
}

function inherit(storage: Storage, { settings, place, wasDamaged }: Migrated): void {
  storage.settings.inherit(settings);
  storage.window.inherit(place);
  storage.scores.inherit({});
  if (wasDamaged) storage.addRepairNotice(message('repair.oldFiles'));
}

/**
 * Removes the old files, but only after the new settings files are saved. Those tell an older release to leave the
 * folder alone.
 */
function removeOldFiles(storage: Storage, migrated: Migrated): void {
  if (storage.stores.some(({ state }) => state !== 'valid')) return;
  for (const { name, fingerprint } of migrated.files) {
    const file = path.join(storage.folder, name);
    try {
      if (fingerprintOf(file) === fingerprint) fs.rmSync(file);
    } catch {
      // The next launch tries again.
    }
  }
}

async function keepTrying(parts: MaintenanceParts): Promise<Migrated> {
  for (let wait = FIRST_PAUSE_MS; ; wait = Math.min(2 * wait, LONGEST_PAUSE_MS)) {
    await pause(wait, null, { ref: false });
    const migrated = await migrate(parts);
    if (migrated.ok) return migrated.value;
    parts.storage.reportNotSaving(migrated.reason);
  }
}

async function openInMemory(parts: MaintenanceParts): Promise<void> {
  const { storage } = parts;
  const memory = MemoryCopy.empty();
  const migrated = await migrate(parts, memory);
  if (migrated.ok) inherit(storage, migrated.value);
  if (migrated.ok) memory.source = 'file';
  storage.database.switchToMemory(memory);
  storage.updateHighScores();
}

/**
 * Brings format 1's files into the database, or runs a slow migration in the worker. The promise resolves once play can
 * start.
 */
export function upgrade(parts: MaintenanceParts): Promise<void> {
  const { storage, tasks } = parts;
  const resume = storage.suspend();
  if (!hasFormat1Files(storage)) {
    return tasks.withProgressDialog('upgrade', async () => {
      // If the job fails, `Storage` tries the migration again by itself, and reports any failure.
      await tasks.run('migrateDatabase', { database: storage.database.file.path }).finally(resume);
    });
  }
  const finish = (migrated: Migrated): void => {
    inherit(storage, migrated);
    resume();
    removeOldFiles(storage, migrated);
  };
  return tasks.withProgressDialog('upgrade', async () => {
    const migrated = await migrate(parts);
    if (migrated.ok) return finish(migrated.value);
    // The database cannot be written, so play goes on in memory while the upgrade keeps trying.
    await openInMemory(parts);
    storage.reportNotSaving(migrated.reason);
    void keepTrying(parts).then(finish);
  });
}
