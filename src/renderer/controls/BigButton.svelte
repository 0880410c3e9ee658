<!--
  The one big button that a child who cannot read presses to go on. It has a large icon, and a hand points at it. Its
  words are for whoever can read them.
-->
<script lang="ts">
  import Pointer from '@lucide/svelte/icons/pointer';
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  /** The children are the icon. */
  const { label, children, ...button }: HTMLButtonAttributes & { label: string; children: Snippet } =
    $props();
</script>

<span class="row pointed">
  <span class="hand"><Pointer /></span>
  <button class="button primary" {...button}>{@render children()}<span>{label}</span></button>
</span>

<style>
  .pointed {
    flex: none;
    gap: 1rem;
  }
  .hand {
    display: flex;
    color: var(--sky);
    font-size: 2.5rem;
    rotate: 90deg;
    animation: nudge 0.9s ease-in-out 4;
  }
  .button {
    min-width: 14rem;
    height: 4.6rem;
    padding: 0 1.7rem 0 1.3rem;
    border-radius: 2.3rem;
    box-shadow: 0 0 1.4rem var(--glow);
    font-size: 1.25rem;

    > :global(svg) {
      width: 3.2rem;
      height: 3.2rem;
    }
  }
</style>
