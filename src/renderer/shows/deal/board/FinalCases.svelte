<script lang="ts">
  import type { DealEnding, DealView } from '../../../../engine/deal/view';
  import { t } from '../../../words/words.svelte';
  import OpenCase from './OpenCase.svelte';

  const { view, ending }: { view: DealView; ending: DealEnding } = $props();
  const { kind, playerCase, otherCase } = $derived(ending);
  const CAPTIONS = { deal: 'case.sold', keep: 'case.kept', swap: 'case.gaveUp' } as const;
</script>

<OpenCase
  unit={view.unit}
  opened={playerCase}
  isMine={kind !== 'swap'}
  caption={t(CAPTIONS[kind], { number: playerCase.number })}
/>
{#if otherCase}
  <OpenCase
    unit={view.unit}
    opened={otherCase}
    isMine={kind === 'swap'}
    caption={t(kind === 'swap' ? 'case.took' : 'case.left', { number: otherCase.number })}
  />
{/if}
