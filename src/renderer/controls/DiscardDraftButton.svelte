<!--
  A button that discards a dialog's unsaved changes. It appears only if the dialog has reopened with such changes.
-->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import { untrack } from 'svelte';
  import { t } from '../words/words.svelte';

  const { draft }: { draft: { isChanged: boolean; reset: () => void } } = $props();
  let isShown = $state(untrack(() => draft.isChanged));

  function discard(): void {
    draft.reset();
    isShown = false;
  }
</script>

{#if isShown}
  <button type="button" class="button quiet" onclick={discard}><Eraser />{t('draft.discard')}</button>
{/if}
