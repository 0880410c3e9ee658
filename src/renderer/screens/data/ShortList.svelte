<!--
  A heading over the first lines of a long list. `count` is the full length, and the last line says how many are left
  out.
-->
<script lang="ts">
  import type { Message } from '../../../messages/message';
  import { say, t } from '../../words/words.svelte';

  interface Props {
    title: string;
    lines: Message[];
    count: number;
    /** Shows only the heading and the count until it is opened. */
    isFolded?: boolean;
  }
  const { title, lines, count, isFolded = false }: Props = $props();
</script>

{#snippet list()}
  <ul class="selectable" aria-label={title}>
    {#each lines as line, index (index)}<li>{say(line)}</li>{/each}
    {#if count > lines.length}<li class="muted">{t('merge.more', { count: count - lines.length })}</li>{/if}
  </ul>
{/snippet}

{#if count > 0 && isFolded}
  <details>
    <summary>{t('past.pair', { first: title, second: count })}</summary>
    {@render list()}
  </details>
{:else if count > 0}
  <div>
    <h3 class="eyebrow">{title}</h3>
    {@render list()}
  </div>
{/if}

<style>
  li {
    margin-top: 0.25rem;
    overflow-wrap: anywhere;
  }
  details {
    border-radius: var(--radius);
    background: var(--veil);
    ul {
      padding: 0 1rem 0.8rem;
    }
  }
  summary {
    padding: 0.8rem 1rem;
    border-radius: var(--radius);
    font-weight: 600;
    outline-offset: -0.2rem;
    cursor: pointer;
  }
</style>
