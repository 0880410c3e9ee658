<!-- Accepts a file of questions that is dropped on any screen, and covers the screen while a file is being read. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { message } from '../../messages/message';
  import { t } from '../words/words.svelte';
  import { app } from '../state/app.svelte';
  import { importing, previewFile } from '../state/importing.svelte';
  import { task } from '../state/task.svelte';

  let isOver = $state(false);
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') === true;

  function ondragover(event: DragEvent): void {
    if (!hasFiles(event) || task.current) return;
    event.preventDefault();
    isOver = true;
  }

  async function ondrop(event: DragEvent): Promise<void> {
    isOver = false;
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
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

{#if isOver || importing.isReading}
  <div class={['stack', { reading: !isOver }]} role="status">
    <FileDown />
    <p>{t(isOver ? 'packImport.drop' : 'packImport.reading')}</p>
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
