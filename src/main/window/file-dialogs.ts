import fs from 'node:fs';
import path from 'node:path';
import { writeFileSync } from 'atomically';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { andThen, ok, present, refuse, type Result } from '../../engine/result';
import type { Saved } from '../../contract/replies';
import { message, type Message } from '../../messages/message';
import { causeOf } from '../storage/file-errors';

export interface FileKind {
  filter: FileFilter;
  /** The folder where a file of this kind was last saved. */
  folder?: string;
}

const LONGEST_NAME = 60;

function systemFolder(name: 'documents' | 'downloads' | 'home'): string | undefined {
  try {
    return app.getPath(name);
  } catch {
    // Windows has no path for a folder that was deleted, or is on a share that is out of reach.
    return undefined;
  }
}

/** Returns the folder that a dialog opens in. If none exists, it returns an empty string, and the system chooses. */
function startingFolder({ folder }: FileKind): string {
  const folders = [folder, systemFolder('documents'), systemFolder('downloads'), systemFolder('home')];
  return folders.find((candidate) => candidate && fs.existsSync(candidate)) ?? '';
}

/** Adds the extension if the name lacks it. GTK's dialog does not, and an Open dialog would then not list the file. */
function withExtension(file: string, { extensions }: FileFilter): string {
  const hasOne = extensions.some((extension) => file.toLowerCase().endsWith(`.${extension}`));
  return hasOne ? file : `${file}.${present(extensions[0])}`;
}

/** Shows a Save dialog. Returns the chosen path, or null if the player cancelled. */
export async function askWhereToSave(
  window: BrowserWindow,
  name: string,
  kind: FileKind,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: path.join(startingFolder(kind), name),
    filters: [kind.filter],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  const file = withExtension(filePath, kind.filter);
  // The dialog confirms overwriting only for the name that was typed. If the name with its extension exists, ask again
  // with that.
  const isUnconfirmed = file !== filePath && fs.existsSync(file);
  return isUnconfirmed
    ? askWhereToSave(window, path.basename(file), { ...kind, folder: path.dirname(file) })
    : file;
}

/** Turns a title into a file name, by removing the characters that any system forbids. */
export const asFileName = (title: string): string =>
  title
    .replace(/[\p{Cc}\s<>:"/\\|?*]+/gu, ' ')
    .slice(0, LONGEST_NAME)
    .replace(/^[ .]+|[ .]+$/g, '') || '_';

/** Writes a file. It returns only the file's name, because the renderer must never learn a path. */
export async function writeTo(
  file: string,
  contents: () => Promise<Uint8Array>,
): Promise<Result<string, Message>> {
  try {
    writeFileSync(file, await contents());
    return ok(path.basename(file));
  } catch (error) {
    return refuse(message('file.notWritten', { cause: causeOf(error, file) }));
  }
}

export async function saveAs(
  window: BrowserWindow,
  name: string,
  kind: FileKind,
  contents: () => Promise<Uint8Array>,
): Promise<Result<Saved, Message>> {
  const file = await askWhereToSave(window, name, kind);
  return file ? andThen(await writeTo(file, contents), (fileName) => ok({ fileName })) : ok(null);
}

export async function askWhatToOpen(window: BrowserWindow, kind: FileKind): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: startingFolder(kind),
    filters: [kind.filter],
    properties: ['openFile'],
  });
  return filePaths[0] ?? null;
}
