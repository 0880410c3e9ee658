<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { SHOW_NAMES, tableOf } from '../../engine/names';
  import type { RngName } from '../../engine/random-stream';
  import type { Setup, Show, Table } from '../../engine/record';
  import Choice from '../controls/Choice.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Field from '../controls/Field.svelte';
  import VariantChoice from '../controls/VariantChoice.svelte';
  import { app } from '../shell/app.svelte';
  import { rememberedSetup } from '../shell/setups';

  const { show }: { show: Show } = $props();
  const ABOUT: Partial<Record<Table, string>> = {
    'millionaire/junior':
      'From sums within 10 up to the times tables, their divisions, and sums with carrying.',
    'millionaire/standard':
      'From the times tables up to two-digit products, three-digit sums and two-step expressions.',
    'millionaire/expert':
      'From two-digit products up to three-digit products, brackets, negatives and three steps.',
    'millionaire/classic': 'The C++ assignment, exactly: two numbers up to 100, at any height of the ladder.',
    'deal/tv': 'Bargains as the real show did: stingy at first, and fairer with every round.',
    'deal/classic': 'Offers 75% to 110% of the average amount left, in every round.',
  };
  const STREAMS: [RngName, string][] = [
    ['libc++', 'libc++'],
    ['libstdc++', 'libstdc++'],
    ['msvc', 'msvc'],
    ['msvc-legacy', 'msvc-legacy'],
  ];

  const setup = $derived(rememberedSetup(show));
  let seed = $state('');
  let problem: string | null = $state(null);

  function remember(next: Setup): void {
    void app.update(window.api.call('remember', { [next.show]: next.options }));
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = await app.tryStart(seed.trim() ? { from: 'seed', setup, seed } : { from: 'random', setup });
  }
</script>

<Dialog title={SHOW_NAMES[show]} width={38}>
  <form class="stack" {onsubmit}>
    <VariantChoice bind:setup={() => setup, remember} />
    <p class="muted about">{ABOUT[tableOf(setup)]}</p>
    {#if setup.show === 'millionaire' && setup.options.mode === 'classic'}
      {const { rng: stream } = $derived(setup.options)}
      <Choice
        label="Random stream"
        options={STREAMS}
        bind:value={
          () => stream, (rng) => remember({ show: 'millionaire', options: { mode: 'classic', rng } })
        }
      />
    {/if}
    <Field
      label="Seed"
      placeholder="Random. A game on a typed seed is unranked."
      bind:value={seed}
      bind:problem
    />
    <div class="row">
      <button class="button primary large" data-lead><Play fill="currentColor" />Start</button>
    </div>
  </form>
</Dialog>

<style>
  .about {
    min-height: 2.6em;
  }
  .primary {
    flex: 1;
  }
</style>
