<!-- A ladder as it will be played. A click makes a rung a safety net. -->
<script lang="ts">
  import Shield from '@lucide/svelte/icons/shield';
  import type { OwnLadder } from '../../../engine/hosting/ladder';
  import PrizeName from '../../controls/PrizeName.svelte';
  import { t } from '../../words/words.svelte';

  let { ladder, nets = $bindable() }: { ladder: OwnLadder; nets: number[] } = $props();

  function toggle(rung: number): void {
    nets = nets.includes(rung) ? nets.filter((other) => other !== rung) : [...nets, rung];
  }
</script>

<ol>
  {#each ladder.rungs as { prize, words }, rung (rung)}
    {const isNet = $derived(nets.includes(rung))}
    <li class={{ net: isNet }}>
      <input
        class="covering"
        type="checkbox"
        aria-label={t('ladder.netAt', { number: rung + 1 })}
        checked={isNet}
        onchange={() => toggle(rung)}
      />
      <span class="muted number">{rung + 1}</span>
      <PrizeName unit={ladder.unit} prize={{ amount: prize, words }} largest={1.15} isFitted />
      <Shield fill={isNet ? 'currentColor' : 'none'} />
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: repeat(8, minmax(0, 1fr));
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

    &:hover,
    &.net {
      background: var(--veil-strong);
    }
  }
  .number {
    width: 1.4rem;
  }
</style>
