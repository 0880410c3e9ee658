<!-- A thick bar that carries its own amount: inside its end if it is long enough, and after it if not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The bar's length, from 0 to 1. Null fills the row, for a prize that cannot be drawn to scale. */
    share: number | null;
    isWon?: boolean;
    children: Snippet;
  }
  const { share, isWon = false, children }: Props = $props();
  const length = $derived(share ?? 1);
  const isInside = $derived(length > 0.5);
  const [from, to] = $derived(isInside ? [0, length] : [length, 1]);
  /** Even the smallest amount leaves a mark that the back of the room can see. */
  const SHORTEST = 0.015;
</script>

<div class={['bar', { won: isWon, inside: isInside, whole: share === null }]}>
  <i style:scale="{Math.max(length, SHORTEST)} 1"></i>
  <strong translate="no" style:left="{100 * from}%" style:width="{100 * (to - from)}%">
    {@render children()}
  </strong>
</div>

<style>
  .bar {
    position: relative;
    display: flex;
    align-self: center;
    height: min(88%, 4.4rem);
    color: var(--sky);
    --fill: var(--sky);
  }
  .won {
    color: var(--gold);
    --fill: var(--gold-fill);
  }
  i {
    position: absolute;
    inset: 0;
    border-radius: 0 0.4rem 0.4rem 0;
    background: var(--fill);
    transform-origin: left;
    forced-color-adjust: none;
  }
  strong {
    position: relative;
    display: flex;
    padding-left: 0.7rem;
  }
  .inside strong {
    padding: 0 0.5rem 0 0.1rem;
    color: var(--ink);
    text-align: right;
    forced-color-adjust: none;
  }
  .whole strong {
    padding-left: 0.5rem;
    text-align: center;
  }
</style>
