import type { BrowserWindow } from 'electron';
import type { Handlers } from '../../contract/calls';
import { topicsOf } from '../../engine/learning/progress';
import { ok } from '../../engine/result';
import type { Classes } from '../classes/classes';
import { today, type Clock } from '../clock';
import type { AppLanguage } from '../language';
import { classSheet } from '../learning/class-sheet';
import { progressOf, pupilsOf } from '../learning/learning';
import type { Media } from '../media/media';
import type { Library } from '../packs/library';
import type { Players } from '../players/players';
import { knowledgeOfSteps } from '../storage/sql/knowledge';
import type { Storage } from '../storage/storage';
import { saveCsv } from '../window/csv-files';
import { asFileName } from '../window/file-dialogs';

type LearningCall = 'topics' | 'progress' | 'pupils' | 'saveClassSheet' | 'saveWorksheet';

/** Handles the calls from the Learn screens. */
export function createLearningHandlers(
  window: BrowserWindow,
  parts: {
    storage: Storage;
    language: AppLanguage;
    players: Players;
    classes: Classes;
    library: Library;
    media: Media;
    clock: Clock;
  },
): Pick<Handlers, LearningCall> {
  const { storage, language, players, classes, clock } = parts;
  return {
    topics: () => {
      const { id } = players.current;
      return ok(topicsOf(storage.database.read((db) => knowledgeOfSteps(db, id))));
    },
    progress: () => {
      const { id } = players.current;
      return storage.readHistory((db) => progressOf(db, id));
    },
    pupils: ({ classId }) => storage.readHistory((db) => pupilsOf(db, classId)),
    saveClassSheet: ({ classId }) => {
      const pupils = storage.readHistory((db) => pupilsOf(db, classId));
      if (!pupils.ok) return pupils;
      const { words } = language;
      const name = classes.named.find(({ id }) => id === classId)?.name ?? words.t('classes.none');
      const fileName = words.t('classes.fileName', { name: asFileName(name), date: today(clock).date });
      return saveCsv(window, fileName, classSheet(pupils.value, words), words);
    },
    saveWorksheet: async (request) =>
      (await import('../worksheet/save-worksheet')).saveWorksheet(window, request, parts),
  };
}
