import { app } from '../../state/app.svelte';

/** Opens a pack in the editor, with `search` already in its search box. */
export async function editPack(packId: string, search = ''): Promise<void> {
  const pack = await app.accept(window.api.call('openPack', { packId }));
  if (pack) await app.go({ name: 'editor', pack, search });
}
