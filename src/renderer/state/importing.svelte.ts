import type { PackSource } from '../../contract/packs';
import { MOST_FILE_BYTES_WITH_PICTURES } from '../../engine/questions/packs/pack';
import { app } from './app.svelte';

type Pasted = Omit<Extract<PackSource, { from: 'pasted' }>, 'from'>;

class Importing {
  isReading = $state(false);
  /** The contents of the paste box. They are kept until their questions have been added to a pack. */
  pasted: Pasted = $state.raw({ text: '' });
}

export const importing = new Importing();

/** Asks main to read questions, and opens the preview of what it found. Nothing is stored yet. */
export async function previewPack(source: PackSource): Promise<void> {
  if (importing.isReading) return;
  importing.isReading = true;
  const reply = await window.api.call('previewPack', source);
  importing.isReading = false;
  if (reply.ok && !reply.value) return;
  // A refused file opens the preview too, because choosing another separator there may be all that it needs.
  const first = reply.ok ? reply.value : null;
  await app.go({
    name: 'import',
    first,
    refusal: reply.ok ? null : reply.reason,
    isPasted: source.from === 'pasted',
  });
}

/**
 * Previews the questions on the clipboard, and returns false if it holds no text. The HTML is sent too, because it
 * keeps a document's lists and bold type.
 */
export function previewClipboard(clipboard: DataTransfer | null): boolean {
  const [text, html] = [clipboard?.getData('text/plain'), clipboard?.getData('text/html') || undefined];
  if (!text) return false;
  importing.pasted = { text, html };
  void previewPack({ from: 'pasted', text, html });
  return true;
}

export async function previewFile(file: File): Promise<void> {
  try {
    // Read at most one byte past the limit. That is enough for main to refuse a file that is too large.
    const bytes = new Uint8Array(await file.slice(0, MOST_FILE_BYTES_WITH_PICTURES + 1).arrayBuffer());
    await previewPack({ from: 'dropped', name: file.name, bytes });
  } catch {
    app.problem = { id: 'packImport.notAFile', values: { name: file.name } };
  }
}
