<!-- One row in the list of backups or in Recently deleted: a title, a detail and some buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const {
    title,
    detail,
    warning,
    children,
  }: { title: string; detail: string; warning?: string; children: Snippet } = $props();
</script>

<li class="row">
  <div>
    <p><strong>{title}</strong></p>
    <p class="muted">{detail}</p>
    {#if warning}<p class="problem">{warning}</p>{/if}
  </div>
  {@render children()}
</li>

<style>
  li {
    padding: 0.55rem 0.4rem;
    border-top: var(--hairline) solid var(--veil-strong);

    > :global(.button) {
      flex: none;
    }
  }
  div {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
