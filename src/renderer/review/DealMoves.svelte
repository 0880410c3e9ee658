<script lang="ts">
  import type { DealView } from '../../engine/deal/view';
  import type { Move } from '../../engine/record';
  import FinalCases from '../deal/FinalCases.svelte';
  import Offer from '../deal/Offer.svelte';
  import Set from '../deal/Set.svelte';
  import { caseHeld, howItEnded } from '../deal/words';
  import Stepper from './Stepper.svelte';

  const { steps }: { steps: { move: Move | null; view: DealView }[] } = $props();
  let step = $state(0);
  const shown = $derived(steps[step]);

  function narrate(move: Move | null, view: DealView): string {
    const opened = view.opened.find(({ number }) => number === move);
    if (view.ending) return howItEnded(view.ending);
    if (opened) return caseHeld(opened);
    if (move === null) return 'Every case is closed';
    if (move === 'advisor') return 'You asked the advisor';
    return move === 'no-deal' ? 'No deal!' : `You took case ${move}`;
  }
</script>

{#if shown}
  {const { move, view } = $derived(shown)}
  {#snippet spotlight()}
    {#if view.ending}<FinalCases ending={view.ending} />{:else}<Offer
        amount={view.offers.at(-1) ?? 0}
        caption="The Banker offered"
      />{/if}
  {/snippet}
  <Set {view} spotlight={view.ending || view.phase === 'offer' ? spotlight : undefined}>
    <Stepper bind:step last={steps.length - 1} text={narrate(move, view)} />
  </Set>
{/if}
