import { setTimeout as pause } from 'node:timers/promises';
import { dialog, type BrowserWindow } from 'electron';
import type { AppLanguage } from '../language';
import type { Storage } from '../storage/storage';

const POLL_MS = 50;

/** Asks the player before the window closes while something is not saved. */
export function confirmUnsavedClose(window: BrowserWindow, storage: Storage, language: AppLanguage): void {
  let isAsking = false;
  async function ask(): Promise<void> {
    isAsking = true;
    // Wait before asking, because a backup or another computer may be holding the file only for a moment.
    while (!storage.isSaved && !storage.notices.notSaving && !storage.isSuspended) await pause(POLL_MS);
    if (storage.isSaved) {
      isAsking = false;
      return window.close();
    }
    const { words } = language;
    const { notices } = storage;
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      title: words.t('app.name'),
      message: words.t('quit.question'),
      detail: words.sayAll([...(notices.notSaving ? [notices.notSaving] : []), { id: 'quit.advice' }]),
      buttons: [words.t('quit.stay'), words.t('quit.anyway')],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    });
    isAsking = false;
    if (response === 1) window.destroy();
  }
  window.on('close', (event) => {
    storage.save();
    if (storage.isSaved) return;
    event.preventDefault();
    if (!isAsking) void ask();
  });
}
