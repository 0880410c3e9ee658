import path from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Handlers } from '../../contract/calls';
import type { Pack } from '../../engine/questions/packs/pack';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import type { Clock } from '../clock';
import type { Library } from '../packs/library';
import { PackFiles } from '../packs/pack-files';
import { packOf } from '../storage/sql/packs';
import type { Storage } from '../storage/storage';
import type { Tasks } from '../upkeep/tasks';
import { asFileName, askWhatToOpen, saveAs } from '../window/file-dialogs';

/** More would hold main for long enough to be felt. */
const MOST_ADDED_AT_ONCE = 2000;

type PackCall = Extract<keyof Handlers, `${string}Pack${string}`>;

/** The calls behind Questions. */
export function createPackHandlers(
  window: BrowserWindow,
  { storage, library, tasks, clock }: { storage: Storage; library: Library; tasks: Tasks; clock: Clock },
): Pick<Handlers, PackCall> {
  const files = new PackFiles();
  const emptyPack = (title: string): Pack => ({ title, order: 'keep', questions: [] });

  /** Gives the new pack's id. */
  async function add(pack: Pack): Promise<Result<string, Message>> {
    const edit = library.editToAdd(pack);
    const isLong = pack.questions.length > MOST_ADDED_AT_ONCE && storage.database.isOnFile;
    const request = { database: storage.database.file, edit, now: clock.now() };
    const added = isLong
      ? await tasks.behindDialog('add', () => tasks.runAlone('addPack', request))
      : library.edit(edit);
    return andThen(added, () => ok(edit.packId));
  }

  return {
    openPack: ({ packId }) => library.open(packId),
    searchPacks: ({ text }) => ok(library.search(text)),
    newPack: () => add(emptyPack('')),
    duplicatePack: ({ packId }) => {
      const pack = library.open(packId);
      return pack.ok ? add(packOf(pack.value)) : pack;
    },
    editPack: (edit) => library.edit(edit),
    deletePack: ({ packId }) => {
      library.delete(packId);
      return ok(null);
    },

    previewPack: async (source) => {
      const { words } = storage;
      if (source.from === 'pasted') return files.read(source.text, words.t('packImport.pastedTitle'));
      if (source.from === 'dropped') return files.read(source.bytes, path.parse(source.name).name);
      files.warmUp();
      // Any file, since its content says what it is.
      const file = await askWhatToOpen(window, {
        filter: { name: words.t('packs.title'), extensions: ['*'] },
      });
      return file ? files.readFile(file) : ok(null);
    },
    guidePack: (guidance) => files.readAgain(guidance),
    previewPackPage: ({ list, page }) => ok(files.pageOf(list, page)),
    acceptPack: async ({ title }) => {
      const pack = files.reading?.pack;
      if (!pack?.questions.length) return refuse({ id: 'packImport.nothing' });
      const added = await add({ ...pack, title });
      if (added.ok) files.forget();
      return added;
    },
    exportPack: async ({ packId, format }) => {
      const { words } = storage;
      const pack = packId
        ? andThen(library.open(packId), (open) => ok(packOf(open)))
        : ok(emptyPack(words.t('packs.templateTitle')));
      if (!pack.ok) return pack;
      const kind = { filter: { name: words.t(`packs.format.${format}`), extensions: [format] } };
      return saveAs(window, `${asFileName(pack.value.title)}.${format}`, kind, () =>
        files.write(pack.value, format),
      );
    },
  };
}
