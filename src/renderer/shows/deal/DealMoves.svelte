<script lang="ts">
  import type { ReplayTurn } from '../../../contract/replies';
  import type { DealView } from '../../../engine/deal/view';
  import type { Move } from '../../../engine/shows';
  import { message, type Message } from '../../../messages/message';
  import TurnControls from '../../frame/TurnControls.svelte';
  import DealSet from './board/DealSet.svelte';
  import FinalCases from './board/FinalCases.svelte';
  import Offer from './board/Offer.svelte';
  import { dealTableOf } from './board/table';
  import { caseHeld, howItEnded } from './board/words';

  const { turns }: { turns: ReplayTurn<DealView>[] } = $props();
  let turn = $state(0);
  const shown = $derived(turns[turn]);

  function narrate(move: Move | null, view: DealView): Message {
    const opened = view.opened.find(({ number }) => number === move);
    if (view.ending) return howItEnded(view.unit, view.ending);
    if (opened) return caseHeld(view.unit, opened);
    if (move === null) return message('decisions.allClosed');
    if (move === 'advisor') return message('decisions.askedAdvisor');
    return move === 'no-deal' ? message('decisions.refused') : message('case.took', { number: move });
  }
</script>

{#if shown}
  {const { move, view } = $derived(shown)}
  {#snippet spotlight()}
    {#if view.ending}<FinalCases {view} ending={view.ending} />{:else}<Offer
        unit={view.unit}
        prize={{ amount: view.offers.at(-1) ?? 0 }}
        caption={message('offer.pastCaption')}
      />{/if}
  {/snippet}
  <DealSet
    table={dealTableOf(view)}
    isOver={view.ending !== null}
    spotlight={view.ending || view.phase === 'offer' ? spotlight : undefined}
  >
    <TurnControls bind:turn last={turns.length - 1} text={narrate(move, view)} />
  </DealSet>
{/if}
