import type { PackSource } from '../../contract/packs';
import { MOST_FILE_BYTES } from '../../engine/questions/packs/pack';
import { app } from './app.svelte';

type Pasted = Omit<Extract<PackSource, { from: 'pasted' }>, 'from'>;

class Importing {
  isReading = $state(false);
  /** What is in the paste box. It stays there until its questions have been added. */
  pasted: Pasted = $state.raw({ text: '' });
}

export const importing = new Importing();

/** Reads questions, and shows what was found. Nothing is stored yet. */
export async function previewPack(source: PackSource): Promise<void> {
  if (importing.isReading) return;
  importing.isReading = true;
  const reply = await window.api.call('previewPack', source);
  importing.isReading = false;
  if (reply.ok && !reply.value) return;
  // A file that gives no questions goes there too, since a separator may be all that it needs.
  const first = reply.ok ? reply.value : null;
  await app.go({
    name: 'import',
    first,
    refusal: reply.ok ? null : reply.reason,
    isPasted: source.from === 'pasted',
  });
}

/** False if the clipboard holds no text. Its HTML has the lists and the bold of a document. */
export function previewClipboard(clipboard: DataTransfer | null): boolean {
  const [text, html] = [clipboard?.getData('text/plain'), clipboard?.getData('text/html') || undefined];
  if (!text) return false;
  importing.pasted = { text, html };
  void previewPack({ from: 'pasted', text, html });
  return true;
}

export async function previewFile(file: File): Promise<void> {
  try {
    // One byte past the limit is enough to refuse a file of any size.
    const bytes = new Uint8Array(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer());
    await previewPack({ from: 'dropped', name: file.name, bytes });
  } catch {
    app.problem = { id: 'packImport.notAFile', values: { name: file.name } };
  }
}
