<script lang="ts">
  import Dumbbell from '@lucide/svelte/icons/dumbbell';
  import type { Progress, TopicProgress } from '../../../engine/learning/progress';
  import TopicArt from '../../art/topics/TopicArt.svelte';
  import Empty from '../../controls/Empty.svelte';
  import { app } from '../../state/app.svelte';
  import { practiseWeakest, startPractice } from '../../state/games.svelte';
  import Maths from '../../words/Maths.svelte';
  import { t } from '../../words/words.svelte';
  import Accuracy from './Accuracy.svelte';
  import { headlineOf } from './headline';
  import HeatMap from './HeatMap.svelte';
  import MetTopics from './MetTopics.svelte';
  import TopicRow from './TopicRow.svelte';

  let progress: Progress | null = $state.raw(null);
  void app.accept(window.api.call('progress')).then((reply) => (progress = reply));
  let topics: TopicProgress[] = $state.raw([]);
  void app.accept(window.api.call('topics')).then((reply) => (topics = reply ?? []));
</script>

{#if progress?.accuracy.some(({ days }) => days.length > 0)}
  {const { tables, hasMetTables, accuracy, needsWork, secure, next } = $derived(progress)}
  {const headline = $derived(headlineOf(progress))}
  <div class="progress">
    <div class="row spread summary">
      <div>
        {#if headline}<h2><Maths line={headline} /></h2>{/if}
        <p class="muted">{secure ? t('progress.secure', { step: secure }) : t('progress.tooEarly')}</p>
      </div>
      <button
        class="button primary large"
        data-default-focus
        onclick={() => (needsWork.length > 0 ? practiseWeakest() : startPractice(next ? [next.topic] : []))}
      >
        <Dumbbell />{t(headline ? 'progress.practise' : 'learn.practise')}
      </button>
    </div>
    {#if hasMetTables}
      <section class="panel stack tables" aria-labelledby="tables"><HeatMap {tables} /></section>
    {:else}
      <section class="panel stack tables" aria-labelledby="met-topics"><MetTopics {topics} /></section>
    {/if}
    <section class="panel stack" aria-labelledby="needs-work">
      <h2 id="needs-work" class="eyebrow">{t('progress.needsWork')}</h2>
      {#if needsWork.length > 0}
        <ol>
          {#each needsWork as { shown, topic, right, asked }, index (index)}
            <li class="row">
              <TopicArt topic={topics.find(({ id }) => id === topic) ?? { id: topic }} />
              <strong><Maths line={shown} /></strong>
              <span class="muted">{t('progress.tally', { right, asked })}</span>
            </li>
          {/each}
        </ol>
      {:else}
        <p>{t('progress.nothingWeak')}</p>
      {/if}
    </section>
    <section class="panel stack" aria-labelledby="accuracy">
      <h2 id="accuracy" class="eyebrow">{t('progress.accuracy')}</h2>
      <Accuracy {accuracy} />
    </section>
  </div>
{:else}
  <section class="panel" aria-label={t('progress.title')}>
    {#if progress}
      <Empty title={t('progress.emptyTitle')} text={t('progress.empty')}>
        {#snippet art()}<TopicRow />{/snippet}
        <button class="button primary large" onclick={() => startPractice([])}>
          <Dumbbell />{t('learn.practise')}
        </button>
      </Empty>
    {/if}
  </section>
{/if}

<style>
  .progress {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
    gap: 0.8rem 1rem;
  }
  .summary {
    grid-column: 1 / -1;
    gap: 2rem;
    min-height: 4rem;

    h2 {
      font-size: 1.55rem;
      font-weight: 650;
      line-height: 1.15;
    }
  }
  .stack {
    gap: 0.5rem;
    min-height: 0;
    padding: 0.9rem 1.3rem;
  }
  .tables {
    grid-row: span 2;
  }
  ol {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.25rem;
    min-height: 0;
  }
  li {
    --art-size: 2.1rem;
    flex: 0 1 3.6rem;
    padding: 0 1rem 0 0.5rem;
    border-radius: 2rem;
    background: linear-gradient(90deg, var(--raised), var(--veil));
    line-height: 1.05;

    strong {
      flex: 1;
    }
    span {
      flex: none;
    }
  }
  /* A step's name is written for the middle of a sentence, so it needs a capital letter here. */
  strong::first-letter {
    text-transform: uppercase;
  }
</style>
