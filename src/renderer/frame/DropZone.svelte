<!--
  Accepts a file of questions that is dropped on any screen, and covers the screen while a file is being read. A dropped
  picture goes to the editor, if that is open.
-->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { message } from '../../messages/message';
  import { t } from '../words/words.svelte';
  import { app } from '../state/app.svelte';
  import { droppedPictures, isPictureFile } from '../state/dropped-pictures';
  import { importing, previewFile } from '../state/importing.svelte';
  import { task } from '../state/task.svelte';

  let isOver = $state(false);
  /** What dropping would do. During a drag only the file's type is known, and not its name. */
  let promise: 'packImport.drop' | 'editor.picture.drop' | null = $state(null);
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') === true;

  function ondragover(event: DragEvent): void {
    if (!hasFiles(event) || task.current) return;
    event.preventDefault();
    isOver = true;
    const isPicture = [...(event.dataTransfer?.items ?? [])].some(({ type }) => type.startsWith('image/'));
    promise = isPicture ? droppedPictures.taker && 'editor.picture.drop' : 'packImport.drop';
  }

  function dropPicture(file: File, isAlone: boolean): void {
    const { taker } = droppedPictures;
    taker?.(file);
    if (!taker) app.problem = message('editor.picture.elsewhere');
    else if (!isAlone) app.problem = message('editor.picture.onlyOne', { name: file.name });
  }

  async function ondrop(event: DragEvent): Promise<void> {
    isOver = false;
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    if (isPictureFile(file)) return dropPicture(file, others.length === 0);
    await previewFile(file);
    if (others.length > 0) app.problem = message('packImport.oneFile', { name: file.name });
  }
</script>

<svelte:window
  ondragenter={ondragover}
  {ondragover}
  {ondrop}
  ondragleave={({ relatedTarget }) => (isOver &&= relatedTarget !== null)}
/>

{#if (isOver && promise) || importing.isReading}
  <div class={['stack', { reading: !isOver }]} role="status">
    <FileDown />
    <p>{t(isOver && promise ? promise : 'packImport.reading')}</p>
  </div>
{/if}

<style>
  .stack {
    position: absolute;
    inset: 1rem;
    align-items: center;
    justify-content: center;
    border: 0.2rem dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--night) 92%, transparent);
    font-size: 2.4rem;
    font-weight: 650;
    /* The overlay ignores the pointer. Otherwise it would become the drag's target, and end the drag that showed it. */
    pointer-events: none;
  }
  /* The "reading" overlay appears after a delay, so that it does not flash for a file that is read quickly. */
  .reading {
    border-color: transparent;
    animation: lights-up 0.2s 0.3s backwards;
  }
</style>
