<script lang="ts">
  import { say, t } from '../../words/words.svelte';
  import type { PictureChooser } from './picture-chooser.svelte';

  const { chooser }: { chooser: PictureChooser } = $props();
</script>

{#if chooser.problem}
  <p class="problem" role="alert">{say(chooser.problem)}</p>
{:else}
  <p class="muted" role="status">{t(chooser.isBusy ? 'editor.picture.adding' : 'look.pictureHint')}</p>
{/if}

<style>
  p {
    font-size: 1rem;
    overflow-wrap: anywhere;
  }
</style>
