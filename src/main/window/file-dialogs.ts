import path from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';

export const EXPORT_FILES: FileFilter = { name: 'Primetime data', extensions: ['json'] };

/** Null if the player cancels. */
export async function askWhereToSave(
  window: BrowserWindow,
  name: string,
  filter: FileFilter,
): Promise<string | null> {
  const defaultPath = path.join(app.getPath('documents'), name);
  const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath, filters: [filter] });
  return canceled ? null : filePath;
}

export async function askWhatToOpen(window: BrowserWindow, filter: FileFilter): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, { filters: [filter], properties: ['openFile'] });
  return filePaths[0] ?? null;
}
