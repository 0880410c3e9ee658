<script lang="ts">
  import Dumbbell from '@lucide/svelte/icons/dumbbell';
  import type { Progress } from '../../../engine/learning/progress';
  import { message } from '../../../messages/message';
  import Empty from '../../controls/Empty.svelte';
  import { app } from '../../shell/app.svelte';
  import Frame from '../../shell/Frame.svelte';
  import Marked from '../../words/Marked.svelte';
  import { t } from '../../words/words.svelte';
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

<Frame title={t('progress.title')}>
  {#if progress?.accuracy.some(({ days }) => days.length > 0)}
    {const { tables, accuracy, weakest } = $derived(progress)}
    <div class="progress">
      <section class="panel stack tables" aria-labelledby="tables">
        <h2 id="tables" class="eyebrow">{t('practice.tables')}</h2>
        <HeatMap {tables} />
      </section>
      <section class="panel stack" aria-labelledby="accuracy">
        <h2 id="accuracy" class="eyebrow">{t('progress.accuracy')}</h2>
        <Accuracy {accuracy} />
      </section>
      <section class="panel stack" aria-labelledby="weakest">
        <h2 id="weakest" class="eyebrow">{t('progress.weakest')}</h2>
        {#if weakest.length > 0}
          <ul>
            {#each weakest as { fact, right, asked } (fact)}
              <li class="row spread">
                <strong>{fact}</strong><span class="muted">
                  <Marked message={message('progress.tally', { right, asked })} />
                </span>
              </li>
            {/each}
          </ul>
          <button class="button primary" data-lead onclick={() => practise(weakest.map(({ fact }) => fact))}>
            <Dumbbell />{t('progress.practiseThese')}
          </button>
        {:else}
          <p>{t('progress.nothingWeak')}</p>
          <button class="button primary" data-lead onclick={() => app.obey('practice')}>
            <Dumbbell />{t('practice.title')}
          </button>
        {/if}
      </section>
    </div>
  {:else}
    <section class="panel" aria-label={t('progress.title')}>
      {#if progress}
        <Empty title={t('progress.emptyTitle')} text={t('progress.empty')}>
          <button class="button primary large" onclick={() => app.obey('practice')}>
            <Dumbbell />{t('practice.title')}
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
