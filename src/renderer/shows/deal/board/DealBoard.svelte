<script lang="ts">
  import type { Snippet } from 'svelte';
  import Prompt from '../../../board/Prompt.svelte';
  import type { DealDirector } from './deal-director.svelte';
  import DealSet from './DealSet.svelte';
  import Odds from './Odds.svelte';
  import Spotlight from './Spotlight.svelte';
  import { tableOf } from './table';

  const { director, advisor }: { director: DealDirector; advisor?: Snippet } = $props();
  const { board } = $derived(director);
  const hideOffer = $derived(director.phone !== null);
</script>

{#snippet spotlight()}
  <Spotlight {director} />
  {#if director.showsOdds && director.hasAdvisor}{@render advisor?.()}{/if}
{/snippet}

{#snippet desk()}<Odds view={board.view} {hideOffer} />{/snippet}

<DealSet
  table={tableOf(board.view, hideOffer)}
  isOver={board.view.ending !== null || board.view.phase === 'swap'}
  isOpening={board.view.phase === 'open'}
  selected={board.selected ?? board.playing}
  onchoose={director.isChoosing ? (number) => board.play(number) : undefined}
  spotlight={director.opening || !director.isChoosing ? spotlight : undefined}
  desk={director.showsOdds ? desk : undefined}
>
  <Prompt {director} />
</DealSet>
