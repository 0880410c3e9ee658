<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import TopicPicker from '../../pickers/TopicPicker.svelte';
  import { t } from '../../words/words.svelte';

  const { topics, onaccept }: { topics: readonly string[]; onaccept: (topics: string[]) => void } = $props();
  let ticked = $state.raw(untrack(() => topics));

  function accept(): void {
    onaccept([...ticked]);
    app.closeDialog();
  }
</script>

<Dialog onclose={app.closeDialog} title={t('learn.topics')} width={68}>
  <TopicPicker bind:ticked hidesStars />
  <button class="button primary large" data-default-focus onclick={accept}>{t('editor.done')}</button>
</Dialog>
