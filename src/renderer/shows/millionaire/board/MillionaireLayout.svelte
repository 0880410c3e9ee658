<!-- Lays out the ladder beside the rest of the board, in a game and in its review. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MillionaireView } from '../../../../engine/millionaire/view';
  import { climbOf } from './ladder-progress';
  import Ladder from './Ladder.svelte';

  interface Props {
    view: MillionaireView;
    at: number;
    /** The Quick pace leaves out the board's animations. */
    isQuick?: boolean;
    overLadder?: Snippet;
    /** They fill the rows: the lifelines, the stage if there is one, the question, its input, a note and the instruction. */
    children: Snippet;
  }
  const { view, at, isQuick, overLadder, children }: Props = $props();
</script>

<div class="set" data-still={isQuick}>
  <div class="floor">{@render children()}</div>
  <div class="side">
    {@render overLadder?.()}<Ladder
      ladder={view.ladder}
      unit={view.hasPrizes ? { id: 'millionaire.money' } : null}
      {...climbOf(view, at)}
    />
  </div>
</div>

<style>
  .set {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 15rem;
    gap: 1.8rem;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;

    > :global(ol) {
      flex: 1;
    }
  }
  .floor {
    display: grid;
    grid-template: 3rem minmax(0, 14rem) auto 6rem auto / minmax(0, 1fr);
    gap: 0.9rem;
    align-content: space-between;

    &:has(> :global(.working)) {
      --plate-point: 1.6rem;
      grid-template-rows: 3rem 5.4rem auto minmax(0, 1fr) auto;
      gap: 0.6rem;
    }
    &:has(> :global(.long)) {
      grid-template-rows: 3rem minmax(0, 14rem) auto 4.5rem auto;
      gap: 0.45rem;
    }
    &:has(> :global(.stage)) {
      --plate-point: 2.4rem;
      --choice-height: 3.8rem;
      --choice-gap: 0.5rem;
      --tally-size: 1.5rem;
      --stakes-size: 1.25rem;
      grid-template-rows: 3rem minmax(0, 1.7fr) minmax(0, 1fr) auto 3.3rem auto;
      gap: 0.5rem;
    }
    &:has(> :global(.stage)):has(> :global(.stacked)) {
      grid-template-rows: 3rem minmax(0, 1.3fr) minmax(0, 1fr) auto 3.3rem auto;
    }
    /* A question with a picture shares one row with its input, and takes all the height that is left. */
    &:has(> :global(.pictured-question)) {
      --tally-size: 1.6rem;
      grid-template-rows: 3rem minmax(0, 1fr) 3.5rem auto;
      gap: 0.6rem;
    }
    &:has(> :global(.pictured-question + .row > .slim)) {
      grid-template-rows: 3rem minmax(0, 1fr) 1.9rem auto;
    }
    &:has(> :global(.big-steps)) {
      --mark-scale: 1.6;
    }
    &:has(> :global(.pictured-question + .why)) {
      grid-template-rows: 3rem minmax(0, 1fr) 4.5rem auto;
    }
  }
</style>
