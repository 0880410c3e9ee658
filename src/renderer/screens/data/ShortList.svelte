<!--
  A heading over the first lines of a long list. `count` is the full length, and the last line says how many are left
  out.
-->
<script lang="ts">
  import type { Message } from '../../../messages/message';
  import { say, t } from '../../words/words.svelte';

  const { title, lines, count }: { title: string; lines: Message[]; count: number } = $props();
</script>

{#if count > 0}
  <div>
    <h3 class="eyebrow">{title}</h3>
    <ul class="selectable" aria-label={title}>
      {#each lines as line, index (index)}<li>{say(line)}</li>{/each}
      {#if count > lines.length}<li class="muted">{t('merge.more', { count: count - lines.length })}</li>{/if}
    </ul>
  </div>
{/if}

<style>
  li {
    margin-top: 0.25rem;
    overflow-wrap: anywhere;
  }
</style>
