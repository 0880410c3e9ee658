<!-- The amounts that are left, as the board's tiles. Those that beat an amount are gold, and have a frame that counts them. -->
<script lang="ts">
  import { roughly, type Cents } from '../../../../engine/money';
  import type { Unit } from '../../../../engine/prize';
  import { amountIn } from '../../../../messages/figures';
  import Fitted from '../../../controls/Fitted.svelte';
  import { t } from '../../../words/words.svelte';

  /** `bar` is the amount to beat, once there is one. */
  const { amounts, unit, bar }: { amounts: Cents[]; unit: Unit; bar: number | null } = $props();
  const MOST_ACROSS = 7;
  const rows = $derived(Math.ceil(amounts.length / MOST_ACROSS));
  const above = $derived(amounts.filter((amount) => bar !== null && amount > bar));
  const rest = $derived(amounts.filter((amount) => !above.includes(amount)));
  /** A mean is rounded, as it is in the division. An offer is whole, and is written exactly. */
  const shownBar = $derived(bar !== null && (Number.isInteger(bar) ? bar : roughly(bar)));
</script>

{#snippet group(tiles: Cents[], caption: string, isAbove: boolean)}
  {const columns = $derived(Math.ceil(tiles.length / rows))}
  <div class={['group', { above: isAbove }]} style:--columns={columns} style:--rows={rows}>
    <strong><Fitted largest={1.4}>{caption}</Fitted></strong>
    {#each tiles as amount, index (index)}
      <span class="tile" translate="no">
        <Fitted largest={rows > 2 ? 1.55 : 2}>{t('working.amount', { amount: amount / 100 })}</Fitted>
      </span>
    {/each}
  </div>
{/snippet}

<div class="amounts" aria-hidden="true">
  {#if rest.length > 0}{@render group(rest, bar === null ? t('working.add') : '', false)}{/if}
  {#if shownBar !== false && above.length > 0}
    {@render group(
      above,
      t('working.above', { count: above.length, amount: amountIn(unit, shownBar) }),
      true,
    )}
  {/if}
</div>

<style>
  .amounts {
    display: flex;
    flex: 1;
    min-height: 0;
    text-align: center;
  }
  .group {
    display: grid;
    flex: var(--columns);
    grid-template: 2.1rem repeat(var(--rows), minmax(0, 6rem)) / repeat(var(--columns), minmax(0, 1fr));
    gap: 0.35rem;
    align-content: center;
    padding: 0.1rem 0.6rem 0.6rem;
    border: 0.15rem solid transparent;
    border-radius: var(--radius);
  }
  strong {
    display: flex;
    grid-column: 1 / -1;
  }
  .tile {
    display: flex;
    padding: 0 0.4rem;
    border: var(--hairline) solid #8a6a35;
    border-radius: 0.5rem;
    background: linear-gradient(#453029, #281b18) var(--panel);
    color: var(--gold);
    font-weight: 700;
    white-space: nowrap;
  }
  .above {
    border-color: var(--gold);

    .tile {
      background: var(--gold-fill) var(--gold);
      color: #2b1a05;
    }
  }
</style>
