<script lang="ts">
  import type { DealView } from '../../../../engine/deal/view';
  import type { Move } from '../../../../engine/shows';
  import { message } from '../../../../messages/message';
  import Marked from '../../../words/Marked.svelte';
  import { say, t } from '../../../words/words.svelte';
  import Briefcase from './Briefcase.svelte';
  import { tiersOf } from './tiers';
  import { cash } from './words';

  interface Props {
    view: DealView;
    selected?: Move | null;
    /** Left out, the cases are only to look at. */
    onchoose?: (number: number) => void;
  }
  const { view, selected, onchoose }: Props = $props();

  // One stop for Tab; the arrows do the rest.
  const tabStop = $derived(typeof selected === 'number' ? selected : view.onStage[0]);
</script>

<div class="tiers" role="group" aria-label={t('case.all')}>
  {#each tiersOf(view.tiles.length) as tier (tier[0])}
    <div class="tier">
      {#each tier as number (number)}
        {const opened = $derived(view.opened.find((other) => other.number === number))}
        {#if view.onStage.includes(number)}
          <button
            class="place"
            data-move={number}
            aria-label={t('case.numbered', { number })}
            aria-pressed={number === selected}
            tabindex={number === tabStop ? 0 : -1}
            disabled={!onchoose || !view.legalMoves.includes(number)}
            onclick={() => onchoose?.(number)}
          >
            <svg viewBox="0 0 100 80" aria-hidden="true">
              <Briefcase {number} isCrimson={number === selected} />
            </svg>
          </button>
        {:else}
          <p class="place empty">
            <span><Marked message={message('case.emptyPlace', { number })} /></span>
            <span>{opened ? say(cash(opened.amount)) : t('case.yours')}</span>
          </p>
        {/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  .tiers {
    display: grid;
    align-content: space-evenly;
    justify-items: center;
    height: 100%;
  }
  .tier {
    display: flex;
    gap: 0.5rem;
    padding: 0 0.9rem 0.42rem;
    background:
      linear-gradient(90deg, transparent, var(--glow) 12%, #ff7480 50%, var(--glow) 88%, transparent) 0
        calc(100% - 0.34rem) / 100% 0.14rem no-repeat,
      linear-gradient(90deg, transparent, #4a151b 12% 88%, transparent) bottom / 100% 0.36rem no-repeat;
  }
  .place {
    width: 5.6rem;
    height: 4.48rem;
    border-radius: 0.6rem;
  }
  svg {
    display: block;
  }
  button:is(:hover, [aria-pressed='true']) svg {
    transform: translateY(-0.2rem) scale(1.05);
  }
  .empty {
    display: grid;
    place-content: end center;
    padding-bottom: 0.3rem;
    color: #b39d9a;
    font-size: 1rem;
    line-height: 1.2;
    text-align: center;
  }
</style>
