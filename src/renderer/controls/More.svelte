<!-- A "More" section, closed at first, for what most people never need. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../words/words.svelte';

  let { isOpen = $bindable(false), children }: { isOpen?: boolean; children?: Snippet } = $props();
</script>

<details bind:open={isOpen}>
  <summary>{t('action.more')}</summary>
  {#if isOpen && children}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  summary {
    width: fit-content;
    min-height: 2.4rem;
    color: var(--muted);
    line-height: 2.4rem;
    white-space: nowrap;
    cursor: pointer;
  }
  .stack {
    gap: 0.7rem;
  }
</style>
