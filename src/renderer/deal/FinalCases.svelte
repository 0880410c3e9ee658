<script lang="ts">
  import type { DealEnding } from '../../engine/deal/view';
  import OpenCase from './OpenCase.svelte';

  const { ending }: { ending: DealEnding } = $props();
  const { kind, playerCase, otherCase } = $derived(ending);
  const CAPTIONS = { deal: 'Your case held', keep: 'You kept', swap: 'You gave up' };
</script>

<OpenCase
  opened={playerCase}
  isMine={kind !== 'swap'}
  caption="{CAPTIONS[kind]}{kind === 'deal' ? '' : ` case ${playerCase.number}`}"
/>
{#if otherCase}
  <OpenCase
    opened={otherCase}
    isMine={kind === 'swap'}
    caption="You {kind === 'swap' ? 'took' : 'left'} case {otherCase.number}"
  />
{/if}
