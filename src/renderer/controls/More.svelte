<!-- A "More" section, closed at first, for what most people never need. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import { t } from '../words/words.svelte';

  let { isOpen = $bindable(false), children }: { isOpen?: boolean; children?: Snippet } = $props();
</script>

<details bind:open={isOpen}>
  <summary>
    {#if isOpen}<ChevronDown />{:else}<ChevronRight />{/if}{t('action.more')}
  </summary>
  {#if isOpen && children}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  summary {
    display: flex;
    gap: 0.3rem;
    align-items: center;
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
