<!--
  The Learn screen, which has three pages: the topics to practise, the player's progress, and a grid of the whole class.
  Main works out what each player knows, and these pages only draw it.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../../controls/Choice.svelte';
  import type { LearnPage } from '../../state/screen';
  import Frame from '../../frame/Frame.svelte';
  import { t } from '../../words/words.svelte';
  import ClassGrid from './ClassGrid.svelte';
  import Progress from './Progress.svelte';
  import Topics from './Topics.svelte';

  const { first }: { first: LearnPage } = $props();
  let page = $state(untrack(() => first));
  const PAGES = { learn: Topics, progress: Progress, class: ClassGrid };
  const Page = $derived(PAGES[page]);
</script>

<Frame title={t('learn.title')}>
  {#snippet tools()}
    <Choice
      label={t('learn.pages')}
      hideLabel
      options={[
        ['learn', { id: 'learn.topics' }],
        ['progress', { id: 'progress.title' }],
        ['class', { id: 'class.title' }],
      ]}
      bind:value={page}
    />
  {/snippet}
  <Page />
</Frame>
