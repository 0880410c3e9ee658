<!-- The mode or the Banker of a setup, among those of its show. -->
<script lang="ts">
  import { tableOf, variantName } from '../../engine/names';
  import type { Setup } from '../../engine/record';
  import { RANKED_SETUPS } from '../shell/setups';
  import Choice from './Choice.svelte';

  let { setup = $bindable(), hideLabel }: { setup: Setup; hideLabel?: boolean } = $props();

  const variants = $derived(RANKED_SETUPS.filter(({ show }) => show === setup.show));
</script>

<Choice
  label={setup.show === 'deal' ? 'Banker' : 'Mode'}
  {hideLabel}
  options={variants.map((variant) => [tableOf(variant), variantName(variant)] as const)}
  bind:value={
    () => tableOf(setup), (table) => (setup = variants.find((variant) => tableOf(variant) === table) ?? setup)
  }
/>
