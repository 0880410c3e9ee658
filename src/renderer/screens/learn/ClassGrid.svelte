<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import UserPlus from '@lucide/svelte/icons/user-round-plus';
  import type { Pupil } from '../../../contract/learning';
  import { message } from '../../../messages/message';
  import Empty from '../../controls/Empty.svelte';
  import Stars from '../../controls/Stars.svelte';
  import { app } from '../../state/app.svelte';
  import Marked from '../../words/Marked.svelte';
  import { say, t } from '../../words/words.svelte';

  let pupils = $state.raw<Pupil[] | null>(null);
  let savedFile = $state('');
  const playerCount = $derived(app.lobby.players.length);
  $effect(() => {
    if (playerCount > 0) void app.accept(window.api.call('pupils')).then((reply) => (pupils = reply));
  });

  const columns = $derived(pupils?.[0]?.topics ?? []);

  async function save(): Promise<void> {
    savedFile = (await app.accept(window.api.call('saveClassSheet')))?.fileName ?? '';
  }
</script>

<div class="stack">
  <section class="panel" aria-label={t('class.title')}>
    {#if pupils && (columns.length > 0 || pupils.length > 1)}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
      <div class="scrolls" role="group" aria-label={t('class.grid')} tabindex="0">
        <table>
          <thead>
            <tr>
              <th scope="col">{t('players.name')}</th>
              {#each columns as { id, name } (id)}<th scope="col">{say(name)}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each pupils as { id, name, topics } (id)}
              <tr>
                <th scope="row"><bdi>{name}</bdi></th>
                {#each topics as { id, stars, right, asked } (id)}
                  <td>
                    {#if asked > 0}
                      <Stars {stars} />
                      <Marked message={message('class.tally', { right, asked })} />
                    {:else}
                      <span class="muted">{t('number.none')}</span>
                    {/if}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {:else if pupils}
      <Empty title={t('class.emptyTitle')} text={t('class.empty')} />
    {/if}
  </section>
  <div class="row">
    <p class="muted" role="status">
      {#if savedFile}{t('file.saved', { file: savedFile })}{:else if columns.length > 0}{t('class.about')}
      {:else if playerCount > 1}{t('class.noColumns')}{/if}
    </p>
    <button class="button large" disabled={columns.length === 0} onclick={save}>
      <Download />{t('class.save')}
    </button>
    <button
      class="button primary large"
      data-default-focus
      onclick={() => (app.dialog = { name: 'class-list' })}
    >
      <UserPlus />{t('classList.title')}
    </button>
  </div>
</div>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: 0.7rem 1rem;
    background: var(--panel);
  }
  .scrolls {
    position: relative;
    overflow: auto;
  }
  table {
    width: auto;
    table-layout: auto;
  }
  th {
    position: sticky;
    background: var(--panel);
  }
  thead th {
    z-index: 1;
    top: 0;
    width: 8.6rem;
    min-width: 8.6rem;
    padding-block: 0.3rem;
    line-height: 1.1;
    vertical-align: bottom;
    white-space: normal;
  }
  tr > :first-child {
    left: 0;
    width: 12rem;
    min-width: 12rem;
    max-width: 12rem;
    font-weight: 550;
  }
  thead tr > :first-child {
    z-index: 2;
  }
  tbody tr {
    height: 2.2rem;
  }
  td :global(.stars) {
    vertical-align: -0.1em;
  }
  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
