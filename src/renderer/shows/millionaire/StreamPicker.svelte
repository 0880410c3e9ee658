<!-- For the modes that follow a C++ library's random stream. -->
<script lang="ts">
  import { RNG_NAMES } from '../../../engine/random-stream';
  import Choice from '../../controls/Choice.svelte';
  import { app } from '../../shell/app.svelte';
  import { t } from '../../words/words.svelte';

  const options = $derived(app.lobby.player.remembered.millionaire);
</script>

{#if 'rng' in options}
  {const chosen = $derived(options)}
  <Choice
    label={t('millionaire.randomStream')}
    options={RNG_NAMES.map((rng) => [rng, rng] as const)}
    bind:value={() => chosen.rng, (rng) => app.remember({ millionaire: { ...chosen, rng } })}
  />
{/if}
