import fs from 'node:fs/promises';
import type { BrowserWindow } from 'electron';
import type { Handlers } from '../../contract/calls';
import { MOST_PICTURE_BYTES } from '../../engine/questions/picture';
import { ok, refuse, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import { PICTURE_TOO_LARGE } from '../../picture-files/check-picture';
import type { AppLanguage } from '../language';
import type { Media } from '../media/media';
import { causeOf } from '../storage/file-errors';
import { askWhatToOpen } from '../window/file-dialogs';

/** HEIC and SVG files are listed too, so that choosing one says what to do. Linux's dialog tells capitals apart. */
const EXTENSIONS = ['jpg', 'jpeg', 'jfif', 'png', 'webp', 'gif', 'heic', 'heif', 'svg'].flatMap(
  (extension) => [extension, extension.toUpperCase()],
);

async function readChosen(file: string): Promise<Result<Uint8Array, Message>> {
  try {
    const { size } = await fs.stat(file);
    return size > MOST_PICTURE_BYTES ? refuse(PICTURE_TOO_LARGE) : ok(await fs.readFile(file));
  } catch (error) {
    return refuse(causeOf(error, file, 'read'));
  }
}

export function createMediaHandlers(
  window: BrowserWindow,
  { media, language }: { media: Media; language: AppLanguage },
): Pick<Handlers, 'addPicture'> {
  return {
    addPicture: async (source) => {
      if (source.from === 'bytes') return media.add(source.bytes);
      const filter = { name: language.words.t('picture.fileKind'), extensions: EXTENSIONS };
      const file = await askWhatToOpen(window, { filter });
      if (!file) return ok(null);
      const bytes = await readChosen(file);
      return bytes.ok ? media.add(bytes.value) : bytes;
    },
  };
}
