<script lang="ts">
  import type { Snippet } from 'svelte';
  import Instruction from '../../../board/Instruction.svelte';
  import type { DealController } from './deal-controller.svelte';
  import DealSet from './DealSet.svelte';
  import Odds from './Odds.svelte';
  import Spotlight from './Spotlight.svelte';
  import { dealTableOf } from './table';

  const { controller, advisor }: { controller: DealController; advisor?: Snippet } = $props();
  const { board } = $derived(controller);
  const hideOffer = $derived(controller.phone !== null);
</script>

{#snippet spotlight()}
  <Spotlight {controller} />
  {#if controller.showsOdds && controller.hasAdvisor}{@render advisor?.()}{/if}
{/snippet}

{#snippet desk()}<Odds view={board.view} {hideOffer} />{/snippet}

<DealSet
  table={dealTableOf(board.view, hideOffer)}
  isOver={board.view.ending !== null || board.view.phase === 'swap'}
  isOpening={board.view.phase === 'open'}
  selected={board.selected ?? board.playing}
  onchoose={controller.isChoosing ? (number) => board.play(number) : undefined}
  spotlight={controller.opening || !controller.isChoosing ? spotlight : undefined}
  desk={controller.showsOdds ? desk : undefined}
>
  <Instruction {controller} />
</DealSet>
