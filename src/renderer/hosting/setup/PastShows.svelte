<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { PastHosted, PastHostedPage } from '../../../contract/hosting';
  import { SHOW_OF_MODE } from '../../../engine/hosting/limits';
  import { dateAt } from '../../../messages/figures';
  import { listOf, message, type Message } from '../../../messages/message';
  import Empty from '../../controls/Empty.svelte';
  import Pager from '../../controls/Pager.svelte';
  import { app } from '../../state/app.svelte';
  import { deleteItem } from '../../state/stored-data';
  import { say, t } from '../../words/words.svelte';

  let past = $state.raw<PastHostedPage | null>(null);

  async function turnTo(page: number): Promise<void> {
    past = await app.accept(window.api.call('pastHosted', { page }));
  }
  void turnTo(0);

  const remove = (id: string): Promise<void> =>
    deleteItem({ kind: 'show', id }, () => turnTo(past?.page ?? 0));

  const headingOf = ({ way, subject }: PastHosted): Message =>
    message('host.heading', { way: message(`way.${way}.name`), subject });
</script>

<section class="panel" aria-label={t('host.past')}>
  {#if past?.games.length === 0}
    <Empty title={t('host.noneTitle')} text={t('host.none')} />
  {:else if past}
    {const { page, pages, games } = $derived(past)}
    <table>
      <thead>
        <tr>
          <th class="date">{t('label.date')}</th>
          <th>{t('label.show')}</th>
          <th class="winners">{t('host.winners')}</th>
          <th class="buttons"><span class="unseen">{t('host.report')}</span></th>
        </tr>
      </thead>
      <tbody>
        {#each games as game (game.id)}
          {const { id, way, place, playedAt, winners } = $derived(game)}
          <tr>
            <td class="muted">{say(dateAt(playedAt))}</td>
            <td><bdi translate="no">{say(headingOf(game))}</bdi></td>
            <td>
              {#if winners}<bdi translate="no">{say(listOf(winners.map(({ name }) => name)))}</bdi>
              {:else}<span class="muted">{t(`${SHOW_OF_MODE[way]}.place`, { place })}</span>{/if}
            </td>
            <td>
              <span class="row">
                <button
                  class="button"
                  onclick={() => (winners ? app.enter({ name: 'report', gameId: id }) : app.showHosted(id))}
                >
                  {t(winners ? 'host.report' : 'action.resume')}
                </button>
                <button
                  class="button round quiet"
                  aria-label={t('host.deleteNamed', { show: headingOf(game), date: dateAt(playedAt) })}
                  onclick={() => remove(id)}
                >
                  <Trash />
                </button>
              </span>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <Pager
      {pages}
      backLabel={t('history.newer')}
      onLabel={t('history.older')}
      bind:page={() => page, turnTo}
    />
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    padding: 0.6rem 1.2rem 0.8rem;
  }
  tbody tr {
    height: 3.1rem;
  }
  .date {
    width: 10rem;
  }
  .winners {
    width: 18rem;
  }
  .buttons {
    width: 13rem;
  }
  .row {
    justify-content: end;

    .button {
      height: 2.5rem;
    }
  }
</style>
