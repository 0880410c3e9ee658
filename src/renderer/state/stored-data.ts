// The actions that delete, restore and merge stored data.

import type { Request } from '../../contract/calls';
import type { Message } from '../../messages/message';
import { app } from './app.svelte';

/**
 * Moves an item to Recently deleted, and offers Undo. `refresh` brings the screen up to date. It is called after the
 * deletion, and again after an Undo.
 */
export async function deleteItem(
  item: Request<'deleteItem'>,
  refresh: (isBack: boolean) => unknown,
): Promise<void> {
  const entry = await app.accept(window.api.call('deleteItem', item));
  await app.update(window.api.call('lobby'));
  await refresh(false);
  app.dialog = null;
  app.deletion = entry && { entry, afterUndo: () => refresh(true) };
}

export async function undoDeletion(): Promise<void> {
  const { deletion } = app;
  app.deletion = null;
  if (!deletion) return;
  app.problem = await app.update(window.api.call('restoreDeleted', { key: deletion.entry.key }));
  if (!app.problem) await deletion.afterUndo();
}

/** Shows what importing a file, or bringing back a backup, would do. Returns the refusal, if any. */
export async function previewMerge(backup?: number): Promise<Message | null> {
  const reply = await window.api.call('previewImport', { backup });
  if (reply.ok && reply.value)
    app.dialog = { name: 'merge', preview: reply.value, isBackup: backup !== undefined };
  return reply.ok ? null : reply.reason;
}

/**
 * Goes Home but leaves the dialog open. A dialog calls this after it has changed the stored data, because the screen
 * behind it may be out of date.
 */
export async function resetScreen(): Promise<void> {
  await app.update(window.api.call('leave'));
  app.screen = { name: 'home' };
  app.deletion = null;
}
