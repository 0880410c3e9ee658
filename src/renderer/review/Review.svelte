<script lang="ts">
  import type { Replay } from '../../preload/replies';
  import DealReview from './DealReview.svelte';
  import MillionaireReview from './MillionaireReview.svelte';

  const { replay }: { replay: Replay } = $props();
  const { game, steps } = $derived(replay);
</script>

{#if game.setup.show === 'deal'}
  <DealReview
    {game}
    steps={steps.flatMap(({ move, view }) => (view.show === 'deal' ? [{ move, view }] : []))}
  />
{:else}
  <MillionaireReview
    {game}
    steps={steps.flatMap(({ move, view }) => (view.show === 'deal' ? [] : [{ move, view }]))}
  />
{/if}
