<!-- A panel for a long table, whose headings stay in sight. It takes the focus, so that the arrow keys can scroll it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    isDefault?: boolean;
    children: Snippet;
    footer?: Snippet;
  }
  const { label, isDefault = false, children, footer }: Props = $props();
</script>

<div class="panel">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
  <section class="scrolls" aria-label={label} tabindex="0" data-default-focus={isDefault || undefined}>
    {@render children()}
  </section>
  {@render footer?.()}
</div>

<style>
  .panel {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.6rem 0.8rem;
    background: var(--panel);
  }
  section {
    position: relative;
    overflow: auto;
    border-radius: 0.4rem;
    scroll-padding-block: 2.6rem;

    :global(thead th) {
      position: sticky;
      z-index: 2;
      top: 0;
      background: var(--panel);
      box-shadow: 0 var(--hairline) var(--line);
    }
  }
</style>
