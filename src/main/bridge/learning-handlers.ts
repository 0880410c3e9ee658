import type { BrowserWindow } from 'electron';
import type { Handlers } from '../../contract/calls';
import { topicsOf } from '../../engine/learning/progress';
import { ok } from '../../engine/result';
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

type LearningCall = 'topics' | 'progress' | 'pupils' | 'previewClass' | 'saveClassSheet' | 'saveWorksheet';

/** Handles the calls from the Learn screens. */
export function createLearningHandlers(
  window: BrowserWindow,
  parts: {
    storage: Storage;
    language: AppLanguage;
    players: Players;
    library: Library;
    media: Media;
    clock: Clock;
  },
): Pick<Handlers, LearningCall> {
  const { storage, language, players, clock } = parts;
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
    previewClass: ({ text }) => ok({ added: text.split('\n'), alreadyHere: [] }),
    saveClassSheet: () => {
      const pupils = storage.readHistory(pupilsOf);
      if (!pupils.ok) return pupils;
      const { words } = language;
      const name = words.t('class.fileName', { date: today(clock).date });
      return saveCsv(window, name, classSheet(pupils.value, words), words);
    },
    saveWorksheet: async (request) =>
      (await import('../worksheet/save-worksheet')).saveWorksheet(window, request, parts),
  };
}
