<script lang="ts">
  import type { Move } from '../../../../engine/shows';
  import Briefcase from '../../../art/Briefcase.svelte';
  import { t } from '../../../words/words.svelte';
  import EmptyPlace from './EmptyPlace.svelte';
  import type { Table } from './table';
  import { tiersOf } from './tiers';

  interface Props {
    table: Table;
    selected?: Move | null;
    /** If this is left out, the cases cannot be chosen. */
    /** Whether the chosen case belongs to a whole room. */
    isShared: boolean;
    onchoose?: (number: number) => void;
  }
  const { table, selected, isShared, onchoose }: Props = $props();
  const tiers = $derived(tiersOf(table.tiles.length));

  // Only one case is in the Tab order. The arrow keys move between the cases.
  const tabStop = $derived(typeof selected === 'number' ? selected : table.onStage[0]);
</script>

<div
  class="tiers"
  style:--rows={tiers.length}
  style:--across={Math.max(...tiers.map(({ length }) => length))}
  role="group"
  aria-label={t('case.all')}
>
  {#each tiers as tier (tier[0])}
    <div class="tier">
      {#each tier as number (number)}
        {const opened = $derived(table.opened.find((other) => other.number === number))}
        {#if table.onStage.includes(number)}
          <button
            class="place"
            data-move={number}
            aria-label={t('case.numbered', { number })}
            aria-pressed={number === selected}
            tabindex={number === tabStop ? 0 : -1}
            disabled={!onchoose}
            onclick={() => onchoose?.(number)}
          >
            <svg viewBox="0 0 100 80" aria-hidden="true">
              <Briefcase {number} isCrimson={number === selected} />
            </svg>
          </button>
        {:else}
          <div class="place"><EmptyPlace {isShared} {number} {opened} unit={table.unit} /></div>
        {/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  .tiers {
    /* Each case is as large as the available width and height allow. */
    --case-width: min(
      (100cqw - 0.4rem) / var(--across) - 0.3rem,
      (100cqh / var(--rows) - 0.5rem) / 0.8,
      13rem
    );
    display: grid;
    align-content: space-evenly;
    justify-items: center;
    height: 100%;
  }
  .tier {
    display: flex;
    gap: 0.3rem;
    padding: 0 0.3rem 0.42rem;
    background:
      linear-gradient(90deg, transparent, var(--glow) 12%, var(--set-light) 50%, var(--glow) 88%, transparent)
        0 calc(100% - 0.34rem) / 100% 0.14rem no-repeat,
      linear-gradient(90deg, transparent, var(--set-step) 12% 88%, transparent) bottom / 100% 0.36rem
        no-repeat;
  }
  .place {
    width: var(--case-width);
    height: calc(var(--case-width) * 0.8);
    border-radius: 0.6rem;
  }
  svg {
    display: block;
  }
  button:is(:hover, [aria-pressed='true']) svg {
    transform: translateY(-0.2rem) scale(1.05);
  }
</style>
