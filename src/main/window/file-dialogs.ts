import path from 'node:path';
import { writeFileSync } from 'atomically';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { ok, refuse, type Result } from '../../engine/result';
import type { Saved } from '../../preload/replies';
import { errorCode } from '../storage/file-copy';

export async function saveAs(
  window: BrowserWindow,
  name: string,
  filter: FileFilter,
  contents: () => string | Promise<Buffer>,
): Promise<Result<Saved>> {
  const defaultPath = path.join(app.getPath('documents'), name);
  const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath, filters: [filter] });
  if (canceled) return ok(null);
  const fileName = path.basename(filePath);
  try {
    writeFileSync(filePath, await contents());
    return ok({ fileName });
  } catch (error) {
    return refuse(`${fileName} could not be written (${errorCode(error)}). Try another folder.`);
  }
}

export async function askWhatToOpen(window: BrowserWindow, filter: FileFilter): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, { filters: [filter], properties: ['openFile'] });
  return filePaths[0] ?? null;
}
