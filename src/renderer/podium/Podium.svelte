<!--
  A podium, for a hosted show, Play together and Scores. It fills its parent, which must be a grid with a size of its own.
  The plinths stand on a stage from the start, and the medals and the cup land on them from third place to first. CSS
  delays do the revealing, so screen readers have every place at once. A click on the podium, or Enter, skips to the end.
  With no `presentation` it is a still drawing of the plinths alone.
-->
<script lang="ts" generics="Place extends PodiumPlace">
  import { untrack, type Snippet } from 'svelte';
  import type { Presentation } from '../board/presentation';
  import { awardOf, orderAt, revealOrder, revealTime, type PodiumPlace } from './places';
  import Plinth from './Plinth.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    /** Up to eight, from the winner down. */
    places: readonly Place[];
    /** Draws a round badge. `--badge` and `--badge-size` are set to the size that it should be. */
    emblem: Snippet<[Place]>;
    label: string;
    presentation?: Presentation;
    /** Called when every place can be seen. */
    onrevealed?: () => void;
  }
  const { places, emblem, label, presentation, onrevealed }: Props = $props();

  const hasWinner = $derived(places.some((place) => awardOf(place) === 'cup'));
  const isRanked = $derived(places.length > 1 && places.some(({ hasWon }) => hasWon));
  const hasSuspense = $derived(presentation !== undefined && !presentation.isQuick && !presentation.isStill);
  let isSkipped = $state(false);
  let isRevealed = $state(false);
  const delayOf = (place: number): number => (hasSuspense && !isSkipped ? revealTime(places, place) : 0);

  function finish(): void {
    if (isRevealed) return;
    isRevealed = true;
    if (hasWinner) presentation?.cue('win');
    onrevealed?.();
  }

  $effect(() => {
    if (isRevealed) return undefined;
    const timers = untrack(() => [
      ...revealOrder(places)
        .filter((place) => place > 1 && hasSuspense)
        .map((place) => setTimeout(() => presentation?.cue('right'), delayOf(place))),
      setTimeout(finish, delayOf(1)),
    ]);
    return () => timers.forEach(clearTimeout);
  });

  function skip(): void {
    if (isRevealed) return;
    isSkipped = true;
    finish();
  }

  /** The Enter that skips must not also press the button that has the focus. */
  function skipOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isRevealed || !hasSuspense || presentation?.isCovered) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    skip();
  }
</script>

<svelte:window onkeydowncapture={skipOnEnter} />

{#snippet plinths()}
  <ol aria-label={label}>
    {#each places as place, index (index)}
      <Plinth
        {place}
        {isRanked}
        order={orderAt(index)}
        delay={delayOf(place.place)}
        isOnStage={!!presentation}
      >
        {@render emblem(place)}
      </Plinth>
    {/each}
  </ol>
{/snippet}

<div class="podium" role="presentation" onpointerdown={skip}>
  {#if presentation}
    <Stage
      hasHost={places.length <= 2}
      isApplauding={isRevealed}
      isCheering={isRevealed && hasWinner}
      isStill={presentation.isStill}
    >
      {@render plinths()}
    </Stage>
  {:else}
    {@render plinths()}
  {/if}
</div>

<style>
  .podium,
  ol {
    container-type: size;
  }
  .podium {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  ol {
    display: flex;
    gap: 0.6cqw;
    justify-content: center;
  }
</style>
