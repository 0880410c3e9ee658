import path from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Handlers } from '../../contract/calls';
import type { Preview } from '../../contract/packs';
import type { Pack } from '../../engine/questions/packs/pack';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import type { Reading } from '../../pack-files/reading';
import type { Clock } from '../clock';
import type { AppLanguage } from '../language';
import type { Media } from '../media/media';
import { picturesToExport } from '../packs/exported-pictures';
import { ImportedPictures } from '../packs/imported-pictures';
import type { Library } from '../packs/library';
import { PackFiles } from '../packs/pack-files';
import { PackUpdate } from '../packs/pack-update';
import { PendingImport } from '../packs/pending-import';
import type { PackChange } from '../storage/sql/pack-edits';
import { packOf } from '../storage/sql/packs';
import type { Storage } from '../storage/storage';
import type { Tasks } from '../maintenance/tasks';
import { localSeparator } from '../window/csv-files';
import { asFileName, askWhatToOpen, saveAs } from '../window/file-dialogs';

/** An edit with more questions than this runs in a worker, because it would block main for a noticeable time. */
const MOST_ADDED_AT_ONCE = 2000;

type PackCall = Extract<keyof Handlers, `${string}Pack${string}`>;

/** Handles the calls from the Questions screens. */
export function createPackHandlers(
  window: BrowserWindow,
  parts: {
    storage: Storage;
    language: AppLanguage;
    library: Library;
    media: Media;
    tasks: Tasks;
    clock: Clock;
  },
): Pick<Handlers, PackCall> {
  const { storage, language, library, media, tasks, clock } = parts;
  const files = new PackFiles();
  const emptyPack = (title: string): Pack => ({ title, order: 'keep', questions: [] });

  const pending = new PendingImport();
  const imported = new ImportedPictures(
    (bytes) => media.add(bytes),
    (work) => tasks.withProgressDialog('pictures', () => work((share) => tasks.report(share))),
  );
  /** Whether the questions were pasted, and so have no title of their own. */
  let isPasted = false;

  /** Stores an edit, and returns the pack's id. */
  async function save(edit: PackChange): Promise<Result<string, Message>> {
    const size = (edit.put?.length ?? 0) + (edit.remove?.length ?? 0);
    const request = { database: storage.database.file.path, edit, now: clock.now() };
    const saved =
      size > MOST_ADDED_AT_ONCE && storage.database.isOnFile
        ? await tasks.withProgressDialog('add', () => tasks.runExclusively('saveLargeEdit', request))
        : await storage.act(() => library.edit(edit));
    return andThen(saved, () => ok(edit.packId));
  }

  const add = (pack: Pack): Promise<Result<string, Message>> => save(library.editToAdd(pack));

  function preview(read: Result<Reading, Message>): Result<Preview, Message> {
    pending.show(read.ok ? read.value : null, (found, title) =>
      library.madeFrom(found, isPasted ? undefined : title),
    );
    return read.ok ? pending.preview() : read;
  }

  async function previewNew(read: Result<Reading, Message>): Promise<Result<Preview, Message>> {
    imported.forget();
    return preview(await imported.store(read));
  }

  return {
    openPack: ({ packId }) => library.open(packId),
    countPackPictures: ({ packId }) => ok(library.countPictures(packId)),
    searchPacks: ({ text }) => ok(library.search(text)),
    newPack: () => add(emptyPack('')),
    duplicatePack: ({ packId }) => {
      const pack = library.open(packId);
      return pack.ok ? add(packOf(pack.value)) : pack;
    },
    editPack: (edit) => library.edit(edit),

    previewPack: async (source) => {
      const { words } = language;
      isPasted = source.from === 'pasted';
      pending.chooseUpdate(false);
      if (source.from === 'pasted')
        return previewNew(await files.read(source, words.t('packImport.pastedTitle')));
      if (source.from === 'dropped')
        return previewNew(await files.read(source.bytes, path.parse(source.name).name));
      files.warmUp();
      // The dialog offers every file, because the readers recognise a format by its content.
      const file = await askWhatToOpen(window, {
        filter: { name: words.t('packs.title'), extensions: ['*'] },
      });
      return file ? previewNew(await files.readFile(file)) : ok(null);
    },
    guidePack: async (guidance) => {
      const read = await imported.store(await files.readAgain(guidance));
      if (read.ok) pending.carryCorrectionsTo(read.value);
      return preview(read);
    },
    previewPackPage: ({ list, page }) => ok(pending.pageOf(list, page)),
    correctPackPreview: (correction) => {
      pending.correct(correction);
      return pending.preview();
    },
    choosePackUpdate: ({ isUpdate }) => {
      pending.chooseUpdate(isUpdate);
      return pending.preview();
    },
    acceptPack: async ({ title, order }) => {
      const { questions, updatedId } = pending;
      if (questions.length === 0) return refuse({ id: 'packImport.nothing' });
      // Open the pack again, because another copy of the app may have changed or deleted it since the preview.
      const earlier = updatedId === undefined ? undefined : library.open(updatedId);
      if (earlier && !earlier.ok) return earlier;
      const saved = await (earlier
        ? save(new PackUpdate(earlier.value, questions).edit)
        : add({ title, order, questions }));
      if (saved.ok) {
        files.forget();
        pending.forget();
      }
      return saved;
    },
    exportPack: async ({ packId, format }) => {
      const { words } = language;
      const pack = packId
        ? andThen(library.open(packId), (open) => ok(packOf(open)))
        : ok(emptyPack(words.t('packs.templateTitle')));
      if (!pack.ok) return pack;
      const kind = { filter: { name: words.t(`packs.format.${format}`), extensions: [format] } };
      // A CSV holds no pictures, and the dialog has said so.
      const held = format === 'csv' ? emptyPack('') : pack.value;
      const { pictures, missingPictures } = picturesToExport(held, (file) => media.read(file));
      let bytes = 0;
      const saved = await saveAs(window, `${asFileName(pack.value.title)}.${format}`, kind, async () => {
        const contents = await files.write(pack.value, format, await localSeparator(), pictures);
        bytes = contents.length;
        return contents;
      });
      return andThen(saved, (file) => ok(file && { ...file, missingPictures, bytes }));
    },
  };
}
