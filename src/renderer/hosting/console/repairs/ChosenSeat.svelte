<!-- The row below a grid of names in Repairs. It has the chosen name and what can be done for it, or else a hint. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import TeamName from '../../teams/TeamName.svelte';

  const { name, hint, children }: { name: string | undefined; hint: string; children: Snippet } = $props();
</script>

{#if name === undefined}
  <p class="row muted">{hint}</p>
{:else}
  <div class="row" role="group" aria-label={name} data-repeats>
    <span><TeamName {name} largest={1.3} /></span>
    {@render children()}
  </div>
{/if}

<style>
  .row {
    flex: 0 0 3.5rem;
    gap: 0.3rem;
    padding: 0 0.4rem 0 0.9rem;
    border-radius: var(--radius);
    background: var(--veil);
  }
  span {
    display: flex;
    flex: 1;
    align-self: stretch;
  }
</style>
