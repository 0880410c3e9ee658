<script lang="ts">
  import Dumbbell from '@lucide/svelte/icons/dumbbell';
  import Play from '@lucide/svelte/icons/play';
  import Printer from '@lucide/svelte/icons/printer';
  import { startGame, startPractice } from '../../state/games.svelte';
  import { runMenuCommand } from '../../state/menu-commands';
  import { TickedTopics } from '../../state/ticked.svelte';
  import TopicPicker from '../../pickers/TopicPicker.svelte';
  import { t } from '../../words/words.svelte';

  const ticked = new TickedTopics();
  const topics = $derived([...ticked.topics]);
  const play = (): Promise<void> =>
    startGame({ from: 'random', setup: { show: 'millionaire', options: { mode: 'topics', topics } } });
</script>

<div class="stack">
  <section class="panel" aria-label={t('learn.topics')}><TopicPicker bind:ticked={ticked.topics} /></section>
  <div class="row">
    <p role="status">
      {topics.length > 0 ? t('learn.ticked', { count: topics.length }) : t('learn.noneTicked')}
    </p>
    {#if topics.length > 0}
      <button class="button quiet" onclick={() => (ticked.topics = [])}>{t('learn.clear')}</button>
    {/if}
    <span class="gap"></span>
    <button class="button large" onclick={() => runMenuCommand('worksheet')}>
      <Printer />{t('worksheet.title')}
    </button>
    {#if topics.length > 0}<button class="button large" onclick={play}><Play />{t('learn.play')}</button>{/if}
    <button class="button primary large" data-default-focus onclick={() => startPractice(topics)}>
      <Dumbbell />{t('learn.practise')}
    </button>
  </div>
</div>

<style>
  section {
    display: flex;
    flex: 1;
    min-height: 0;
    padding: 0.8rem 1rem;
  }
  p {
    font-size: 1.3rem;
    font-weight: 500;
  }
  .gap {
    flex: 1;
  }
</style>
