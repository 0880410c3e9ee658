<script lang="ts">
  import type { Unit } from '../../../../engine/prize';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import { t } from '../../../words/words.svelte';
  import type { Table } from './table';

  const { side, unit, tiles }: { side: 'low' | 'high'; unit: Unit; tiles: Table['tiles'] } = $props();
  /** In rem. A small board has room for larger type. */
  const largest = $derived(tiles.length > 8 ? 1.35 : 1.6);
</script>

<ol class={side} style:font-size="{largest}rem" aria-label={t(`amounts.${side}`)}>
  {#each tiles as { isGone, ...prize }, index (index)}
    <li class={{ gone: isGone }}>
      <span class="tile" aria-hidden="true"><PrizeName {unit} {prize} {largest} withValue /></span>
      <s><PrizeName {unit} {prize} largest={1.1} /></s>
      <span class="unseen">{t(isGone ? 'amounts.gone' : 'amounts.inPlay')}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-rows: minmax(0, 6rem);
    gap: 0.36rem;
    align-content: center;
  }
  li {
    position: relative;
    border-radius: 0.5rem;
    background: rgb(0 0 0 / 45%);
  }
  s,
  .tile {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0 0.3rem;
    text-align: center;
  }
  s {
    color: #9a8886;
    font-size: 1.1rem;
  }
  .tile {
    z-index: 1;
    border: var(--hairline) solid var(--gold-deep);
    border-radius: inherit;
    font-weight: 700;
    transition:
      opacity 0.45s,
      transform 0.45s var(--ease);
    transition-delay: var(--tile-delay, 0s);
  }
  .low .tile {
    --away: -2rem;
    border-color: #8a6a35;
    background: linear-gradient(#453029, #281b18) var(--panel);
    color: var(--gold);
  }
  .high .tile {
    --away: 2rem;
    background: var(--gold-fill) var(--gold);
    color: #2b1a05;
  }
  .gone .tile {
    opacity: 0;
    transform: translateX(var(--away));
  }
</style>
