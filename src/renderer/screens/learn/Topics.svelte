<!-- The path of topics, on which the player ticks some to practise, to play for prizes or to print. -->
<script lang="ts">
  import Dumbbell from '@lucide/svelte/icons/dumbbell';
  import Play from '@lucide/svelte/icons/play';
  import Printer from '@lucide/svelte/icons/printer';
  import Zap from '@lucide/svelte/icons/zap';
  import type { TopicProgress } from '../../../engine/learning/progress';
  import {
    placeOnPath,
    stretchesOf,
    stretchWith,
    withToggled,
    type StretchId,
  } from '../../pickers/stretches';
  import StretchTabs from '../../pickers/StretchTabs.svelte';
  import { app } from '../../state/app.svelte';
  import { startGame, startPractice } from '../../state/games.svelte';
  import { runMenuCommand } from '../../state/menu-commands';
  import { TickedTopics } from '../../state/ticked.svelte';
  import { t } from '../../words/words.svelte';
  import PathMap from './path/PathMap.svelte';

  let all: TopicProgress[] = $state.raw([]);
  void app.accept(window.api.call('topics')).then((reply) => (all = reply ?? []));

  const { level, badge } = $derived(app.lobby);
  const stretches = $derived(stretchesOf(all));
  // A player who has not been asked their level yet stands at the start of the path.
  const here = $derived(placeOnPath(stretches, level ?? 'starter')?.id);
  let chosen: StretchId | undefined = $state();
  const shown = $derived(chosen ?? stretchWith(stretches, here)?.id ?? level ?? 'starter');

  const ticked = new TickedTopics();
  const topics = $derived([...ticked.topics]);
  const play = (): Promise<void> =>
    startGame({ from: 'random', setup: { show: 'millionaire', options: { mode: 'topics', topics } } });
</script>

<div class="stack">
  <StretchTabs
    tabs={stretches}
    {shown}
    ticked={topics}
    showsCups
    onchoose={(id: StretchId) => (chosen = id)}
  />
  {#each stretches.filter(({ id }) => id === shown) as stretch (stretch.id)}
    <PathMap
      {stretch}
      {here}
      {badge}
      ticked={topics}
      ontoggle={(id) => (ticked.topics = withToggled(all, topics, id))}
    />
  {/each}
  <div class="row actions">
    <p role="status">
      {topics.length > 0 ? t('learn.ticked', { count: topics.length }) : t('learn.noneTicked')}
    </p>
    {#if topics.length > 0}
      <button class="button quiet" onclick={() => (ticked.topics = [])}>{t('learn.clear')}</button>
    {/if}
    <span class="gap"></span>
    <button class="button" onclick={() => app.go({ name: 'quick-fire' })}>
      <Zap />{t('quickFire.title')}
    </button>
    <button class="button" onclick={() => runMenuCommand('worksheet')}>
      <Printer />{t('worksheet.title')}
    </button>
    {#if topics.length > 0}<button class="button" onclick={play}><Play />{t('learn.play')}</button>{/if}
    <button class="button primary large" data-default-focus onclick={() => startPractice(topics)}>
      <Dumbbell />{t('learn.practise')}
    </button>
  </div>
</div>

<style>
  .stack {
    gap: 0.7rem;
  }
  .actions {
    margin-top: auto;
  }
  p {
    font-size: 1.2rem;
    font-weight: 500;
    line-height: 1.1;
  }
  .gap {
    flex: 1;
  }
</style>
