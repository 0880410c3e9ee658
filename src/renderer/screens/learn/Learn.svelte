<!--
  The Learn screen, which has four pages: the path of topics, the player's progress, their trophies, and a map of the
  whole class. Main works out what each player knows, and these pages only draw it.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../../controls/Choice.svelte';
  import Frame from '../../frame/Frame.svelte';
  import { app } from '../../state/app.svelte';
  import type { LearnPage } from '../../state/screen';
  import { t } from '../../words/words.svelte';
  import ClassPage from './class/ClassPage.svelte';
  import Progress from './Progress.svelte';
  import Topics from './Topics.svelte';
  import Trophies from './trophies/Trophies.svelte';

  const { first }: { first: LearnPage } = $props();
  let page = $state(untrack(() => first));
  const PAGES = { learn: Topics, progress: Progress, trophies: Trophies, class: ClassPage };
  const Page = $derived(PAGES[page]);
  const playerId = $derived(app.lobby.player.id);
</script>

<Frame title={t('learn.title')} switchesPlayer>
  {#snippet tools()}
    <Choice
      label={t('learn.pages')}
      hideLabel
      options={[
        ['learn', { id: 'learn.topics' }],
        ['progress', { id: 'progress.title' }],
        ['trophies', { id: 'trophies.title' }],
        ['class', { id: 'class.title' }],
      ]}
      bind:value={page}
    />
  {/snippet}
  {#key playerId}<Page />{/key}
</Frame>
