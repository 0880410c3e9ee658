<!-- Shows the progress of a long task in main, and blocks all keys until the task ends. -->
<script lang="ts">
  import Dialog from '../controls/Dialog.svelte';
  import { t } from '../words/words.svelte';
  import { task } from '../state/task.svelte';

  function blockKeys(event: KeyboardEvent): void {
    if (task.current) event.stopImmediatePropagation();
  }
</script>

<svelte:window onkeydowncapture={blockKeys} />

{#if task.current}
  {const { kind, share, waitingFor } = $derived(task.current)}
  <Dialog title={t(`task.${kind}`)}>
    <progress value={share} aria-label={t(`task.${kind}`)}></progress>
    {#if waitingFor}<p role="alert">{t('task.waiting', { cause: waitingFor })}</p>{/if}
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
  progress {
    width: 100%;
    height: 0.7rem;
    overflow: hidden;
    border-radius: var(--radius);
    appearance: none;

    &::-webkit-progress-bar {
      background: var(--veil-strong);
    }
    &::-webkit-progress-value {
      background: var(--accent);
      forced-color-adjust: none;
    }
  }
</style>
