<script lang="ts">
  import type { DealEnding } from '../../engine/deal/view';
  import OpenCase from './OpenCase.svelte';

  const { ending }: { ending: DealEnding } = $props();
  const { kind, playerCase, otherCase } = $derived(ending);
  const CAPTIONS = { deal: 'You sold', keep: 'You kept', swap: 'You gave up' };
</script>

<OpenCase opened={playerCase} isMine={kind !== 'swap'} caption="{CAPTIONS[kind]} case {playerCase.number}" />
{#if otherCase}
  <OpenCase
    opened={otherCase}
    isMine={kind === 'swap'}
    caption="You {kind === 'swap' ? 'took' : 'left'} case {otherCase.number}"
  />
{/if}
