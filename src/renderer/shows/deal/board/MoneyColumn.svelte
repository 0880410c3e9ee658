<script lang="ts">
  import type { Unit } from '../../../../engine/prize';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import { t } from '../../../words/words.svelte';
  import type { Table } from './table';
  import { AMOUNT_ROOM } from './words';

  interface Props {
    side: 'low' | 'high';
    /** A board with hidden values is not sorted by value, so its two columns get the same colour and the same label. */
    isSorted: boolean;
    unit: Unit;
    tiles: Table['tiles'];
  }
  const { side, isSorted, unit, tiles }: Props = $props();
  /** The largest font size, in rem. A small board has room for larger text. */
  const largest = $derived(tiles.length > 8 ? 1.35 : 1.6);
</script>

<ol
  class={[side, isSorted && side === 'low' ? 'dark' : 'gold']}
  style:font-size="{largest}rem"
  aria-label={t(isSorted ? `amounts.${side}` : 'amounts.unsorted')}
>
  {#each tiles as { isGone, ...prize }, index (index)}
    <li class={{ gone: isGone }}>
      <span class="tile" aria-hidden="true">
        <PrizeName room={AMOUNT_ROOM} {unit} {prize} {largest} withValue />
      </span>
      <s><PrizeName room={AMOUNT_ROOM} {unit} {prize} largest={1.1} /></s>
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

    &:has(:global(small)) {
      padding: 0.4rem 0.6rem;
    }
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
  .low {
    --away: -2rem;
  }
  .high {
    --away: 2rem;
  }
  .dark .tile {
    border-color: #8a6a35;
    background: linear-gradient(#453029, #281b18) var(--panel);
    color: var(--gold);
  }
  .gold .tile {
    background: var(--gold-fill) var(--gold);
    color: #2b1a05;
  }
  .gone .tile {
    opacity: 0;
    transform: translateX(var(--away));
  }
</style>
