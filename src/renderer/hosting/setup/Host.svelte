<script lang="ts">
  import type { HostLobby } from '../../../contract/hosting';
  import Choice from '../../controls/Choice.svelte';
  import { app } from '../../state/app.svelte';
  import Frame from '../../frame/Frame.svelte';
  import ProjectorButton from '../../frame/ProjectorButton.svelte';
  import { t } from '../../words/words.svelte';
  import PastShows from './PastShows.svelte';
  import SetUp from './SetUp.svelte';

  let page: 'new' | 'past' = $state('new');
  let lobby: HostLobby | null = $state.raw(null);
  let isReady = $state(false);

  async function turnTo(next: typeof page): Promise<void> {
    if (next === 'new') lobby = await app.accept(window.api.call('hostLobby'));
    [page, isReady] = [next, true];
  }
  void turnTo('new');
</script>

<!-- The screen is drawn only when its data is ready, so that the focus can start on the Start button. -->
{#if isReady}
  <Frame title={t('host.title')} hidesPlayer>
    {#snippet tools()}
      <Choice
        label={t('host.pages')}
        hideLabel
        options={[
          ['new', { id: 'host.new' }],
          ['past', { id: 'host.past' }],
        ]}
        bind:value={() => page, turnTo}
      />
      <ProjectorButton />
    {/snippet}
    {#if page === 'past'}<PastShows />{:else if lobby}<SetUp {lobby} />{/if}
  </Frame>
{/if}
