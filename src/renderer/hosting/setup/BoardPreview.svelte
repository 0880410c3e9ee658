<script lang="ts">
  import { shownPrizes } from '../../../engine/deal/shown-prizes';
  import type { Unit, ValuedPrize } from '../../../engine/prize';
  import PrizeName from '../../controls/PrizeName.svelte';

  interface Props {
    unit: Unit;
    prizes: readonly ValuedPrize[];
    hidesValues: boolean;
    columns: number;
  }
  const { unit, prizes, hidesValues, columns }: Props = $props();
</script>

<ol style:--rows={Math.ceil(prizes.length / columns)}>
  {#each shownPrizes(prizes, hidesValues) as prize, index (index)}
    <li><PrizeName {unit} {prize} largest={1.15} withValue isFitted /></li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), minmax(0, 4rem));
    gap: 0.15rem 0.3rem;
    min-height: 0;
  }
  li {
    display: flex;
    padding: 0 0.2rem;
    border-radius: 0.45rem;
    background: var(--veil);
    font-weight: 600;
    text-align: center;
  }
</style>
