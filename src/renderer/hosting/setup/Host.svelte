<script lang="ts">
  import { untrack } from 'svelte';
  import type { HostLobby } from '../../../contract/hosting';
  import Classes from '../../classes/Classes.svelte';
  import Choice from '../../controls/Choice.svelte';
  import { app } from '../../state/app.svelte';
  import type { HostPage } from '../../state/screen';
  import Frame from '../../frame/Frame.svelte';
  import ProjectorButton from '../../frame/ProjectorButton.svelte';
  import { t } from '../../words/words.svelte';
  import PastShows from './PastShows.svelte';
  import SetUp from './SetUp.svelte';

  /** `packId` is the pack that "Host this" was pressed on. */
  const { firstPage = 'new', packId }: { firstPage?: HostPage; packId?: string } = $props();
  let hasTurned = $state(false);
  let page: HostPage = $state('new');
  let lobby: HostLobby | null = $state.raw(null);
  let isReady = $state(false);

  async function turnTo(next: HostPage): Promise<void> {
    if (next === 'new') lobby = await app.accept(window.api.call('hostLobby'));
    [page, hasTurned, isReady] = [next, isReady, true];
  }
  void turnTo(untrack(() => firstPage));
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
          ['classes', { id: 'classes.title' }],
          ['past', { id: 'host.past' }],
        ]}
        bind:value={() => page, turnTo}
      />
      <ProjectorButton />
    {/snippet}
    {#if page === 'past'}<PastShows />{:else if page === 'classes'}<Classes />{:else if lobby}<SetUp
        {lobby}
        packId={hasTurned ? undefined : packId}
      />{/if}
  </Frame>
{/if}
