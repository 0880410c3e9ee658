<!-- Chooses which C++ library's random numbers to follow. It draws nothing for a mode without that option. -->
<script lang="ts">
  import { RNG_NAMES } from '../../../engine/random-stream';
  import type { Setup } from '../../../engine/records/setup';
  import Choice from '../../controls/Choice.svelte';
  import { t } from '../../words/words.svelte';

  let { setup = $bindable() }: { setup: Setup } = $props();
  const options = $derived('rng' in setup.options ? setup.options : null);
</script>

{#if options}
  <Choice
    label={t('millionaire.randomStream')}
    options={RNG_NAMES.map((rng) => [rng, rng] as const)}
    bind:value={() => options.rng, (rng) => (setup = { show: 'millionaire', options: { ...options, rng } })}
  />
{/if}
