<script lang="ts">
  import Dumbbell from '@lucide/svelte/icons/dumbbell';
  import type { Progress } from '../../engine/arithmetic/progress';
  import Empty from '../controls/Empty.svelte';
  import { app } from '../shell/app.svelte';
  import Frame from '../shell/Frame.svelte';
  import Accuracy from './Accuracy.svelte';
  import HeatMap from './HeatMap.svelte';

  let progress: Progress | null = $state.raw(null);
  void app.accept(window.api.call('progress')).then((reply) => (progress = reply));

  function practise(facts: string[]): Promise<void> {
    return app.practise({
      level: app.lobby.player.remembered.practice.level,
      operations: [],
      tables: [],
      facts,
    });
  }
</script>

<Frame title="Progress">
  {#if progress?.accuracy.some(({ days }) => days.length > 0)}
    {const { tables, accuracy, weakest } = $derived(progress)}
    <div class="progress">
      <section class="panel stack tables" aria-labelledby="tables">
        <h2 id="tables" class="eyebrow">Times tables</h2>
        <HeatMap {tables} />
      </section>
      <section class="panel stack" aria-labelledby="accuracy">
        <h2 id="accuracy" class="eyebrow">Accuracy, by day played</h2>
        <Accuracy {accuracy} />
      </section>
      <section class="panel stack" aria-labelledby="weakest">
        <h2 id="weakest" class="eyebrow">Weakest facts</h2>
        {#if weakest.length > 0}
          <ul>
            {#each weakest as { fact, right, asked } (fact)}
              <li class="row spread">
                <strong>{fact}</strong><span class="muted">
                  {right}/{asked}<span class="unseen"> right</span>
                </span>
              </li>
            {/each}
          </ul>
          <button class="button primary" data-lead onclick={() => practise(weakest.map(({ fact }) => fact))}>
            <Dumbbell />Practise these
          </button>
        {:else}
          <p>Nothing to work on. Try a harder level!</p>
          <button class="button primary" data-lead onclick={() => app.obey('practice')}>
            <Dumbbell />Practice
          </button>
        {/if}
      </section>
    </div>
  {:else}
    <section class="panel" aria-label="Progress">
      {#if progress}
        <Empty
          title="See your tables light up"
          text="Play Millionaire or practise, and this page shows what you know and what to work on."
        >
          <button class="button primary large" onclick={() => app.obey('practice')}>
            <Dumbbell />Practice
          </button>
        </Empty>
      {/if}
    </section>
  {/if}
</Frame>

<style>
  .progress {
    display: grid;
    grid-template: minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
    gap: 1.2rem;
  }
  .stack {
    gap: 0.7rem;
    padding: 1.1rem 1.4rem;
  }
  .tables {
    grid-row: span 2;
  }
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
  li {
    gap: 0.3rem;
    padding: 0.35rem 0.7rem;
    border-radius: 0.5rem;
    background: var(--veil);
  }
</style>
