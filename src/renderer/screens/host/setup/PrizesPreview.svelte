<script lang="ts">
  import Shield from '@lucide/svelte/icons/shield';
  import type { PrizeList } from '../../../../engine/hosting/prize-lists';
  import type { Prize } from '../../../../engine/prize';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import { t } from '../../../words/words.svelte';

  let { list, nets = $bindable() }: { list: PrizeList; nets: number[] } = $props();

  const prizes: Prize[] = $derived(
    list.kind === 'ladder'
      ? list.rungs.map(({ prize, words }) => ({ amount: words ? null : prize, words }))
      : list.prizes.toSorted((a, b) => a.amount - b.amount),
  );
  const hidesValues = $derived(list.kind === 'board' && list.hidesValues);

  function toggle(rung: number): void {
    nets = nets.includes(rung) ? nets.filter((other) => other !== rung) : [...nets, rung];
  }
</script>

<ol style:--rows={Math.ceil(prizes.length / 2)}>
  {#each prizes as prize, index (index)}
    <li class={{ net: list.kind === 'ladder' && nets.includes(index) }}>
      {#if list.kind === 'ladder'}
        <input
          type="checkbox"
          aria-label={t('ladder.netAt', { number: index + 1 })}
          checked={nets.includes(index)}
          onchange={() => toggle(index)}
        />
        <span class="muted number">{index + 1}</span>
      {/if}
      <PrizeName unit={list.unit} {prize} largest={1.15} withValue={!hidesValues} isFitted />
      {#if list.kind === 'ladder'}<Shield fill={nets.includes(index) ? 'currentColor' : 'none'} />{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex: 1;
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), minmax(0, 3rem)) / repeat(2, minmax(0, 1fr));
    gap: 0.15rem 0.5rem;
    min-height: 0;
  }
  li {
    position: relative;
    display: flex;
    gap: 0.4rem;
    align-items: center;
    padding: 0 0.6rem;
    border-radius: 0.45rem;
    background: var(--veil);
    font-weight: 600;

    &:has(input:hover),
    &.net {
      background: var(--veil-strong);
    }
  }
  .number {
    width: 1.4rem;
  }
  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
