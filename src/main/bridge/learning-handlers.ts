import type { BrowserWindow } from 'electron';
import type { Handlers } from '../../contract/calls';
import { topicsOf } from '../../engine/learning/progress';
import { andThen, ok } from '../../engine/result';
import { today, type Clock } from '../clock';
import { progressOf, pupilsOf } from '../games/learning';
import type { Library } from '../packs/library';
import type { Players } from '../storage/players';
import { knowledgeOfSteps } from '../storage/sql/knowledge';
import type { Storage } from '../storage/storage';
import { saveAs } from '../window/file-dialogs';
import { readClassList } from './read-class-list';

type LearningCall = 'topics' | 'progress' | 'pupils' | 'previewClass' | 'saveClassSheet' | 'saveWorksheet';

/** The calls behind Learn. */
export function createLearningHandlers(
  window: BrowserWindow,
  parts: { storage: Storage; players: Players; library: Library; clock: Clock },
): Pick<Handlers, LearningCall> {
  const { storage, players, clock } = parts;
  return {
    topics: () => {
      const { id } = players.current;
      return ok(topicsOf(storage.database.read((db) => knowledgeOfSteps(db, id))));
    },
    progress: () => {
      const { id } = players.current;
      return storage.readHistory((db) => progressOf(db, id));
    },
    pupils: () => storage.readHistory(pupilsOf),
    previewClass: ({ text }) => readClassList(text, players.list),
    saveClassSheet: async () => {
      const { classSheet } = await import('../games/class-sheet');
      const sheet = andThen(storage.readHistory(pupilsOf), (pupils) => ok(classSheet(pupils, storage.words)));
      if (!sheet.ok) return sheet;
      const name = `${storage.words.t('class.fileName', { date: today(clock).date })}.csv`;
      const filter = { name: storage.words.t('class.fileKind'), extensions: ['csv'] };
      return saveAs(window, name, { filter }, () => Promise.resolve(sheet.value));
    },
    saveWorksheet: async (request) =>
      (await import('../worksheet/save-worksheet')).saveWorksheet(window, request, parts),
  };
}
