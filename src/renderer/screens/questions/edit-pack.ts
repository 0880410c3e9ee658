import { app } from '../../state/app.svelte';

/** Opens a pack in the editor, with `search` already in its search box, or on the first question that lacks a picture. */
export async function editPack(packId: string, search = '', opensOnLacking = false): Promise<void> {
  const pack = await app.accept(window.api.call('openPack', { packId }));
  if (pack) await app.go({ name: 'editor', pack, search, opensOnLacking });
}
