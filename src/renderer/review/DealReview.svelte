<script lang="ts">
  import type { DealView } from '../../engine/deal/view';
  import type { Move } from '../../engine/record';
  import type { ShownGame } from '../../preload/replies';
  import DealMoves from './DealMoves.svelte';
  import ReviewFrame from './ReviewFrame.svelte';

  const { game, steps }: { game: ShownGame; steps: { move: Move | null; view: DealView }[] } = $props();
</script>

<ReviewFrame {game}><DealMoves {steps} /></ReviewFrame>
