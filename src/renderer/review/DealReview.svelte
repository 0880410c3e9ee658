<script lang="ts">
  import type { DealView } from '../../engine/deal/view';
  import type { Move } from '../../engine/record';
  import type { GameHeading } from '../../preload/replies';
  import Choice from '../controls/Choice.svelte';
  import DealMoves from './DealMoves.svelte';
  import Decisions from './Decisions.svelte';
  import ReviewFrame from './ReviewFrame.svelte';

  const { game, steps }: { game: GameHeading; steps: { move: Move | null; view: DealView }[] } = $props();
  let isStepping = $state(false);
</script>

<ReviewFrame {game}>
  {#snippet tabs()}
    <Choice
      label="View"
      hideLabel
      options={[
        [false, 'Decisions'],
        [true, 'Move by move'],
      ]}
      bind:value={isStepping}
    />
  {/snippet}
  {#if isStepping}<DealMoves {steps} />{:else}<Decisions gameId={game.id} />{/if}
</ReviewFrame>
