<script lang="ts">
  import { t } from '../words/words.svelte';

  /** `ifNone` is shown instead of an empty list. */
  const { facts, ifNone }: { facts: string[]; ifNone: string } = $props();
  const MOST_SHOWN = 6;
</script>

{#if facts.length > 0}
  <ul>
    {#each facts.slice(0, MOST_SHOWN) as fact (fact)}<li>{fact}</li>{/each}
    {#if facts.length > MOST_SHOWN}
      <li class="more muted">{t('quickFire.more', { count: facts.length - MOST_SHOWN })}</li>
    {/if}
  </ul>
{:else}
  <p>{ifNone}</p>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem;
    align-items: center;
  }
  li:not(.more) {
    padding: 0.25rem 0.8rem;
    border-radius: 0.6rem;
    background: var(--veil-strong);
    font-size: 1.45rem;
    font-weight: 600;
    white-space: nowrap;
  }
  p {
    font-size: 1.25rem;
  }
</style>
