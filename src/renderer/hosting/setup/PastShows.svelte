<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { PastShow, PastShowsPage } from '../../../contract/reports';
  import { SHOW_OF_MODE } from '../../../engine/hosting/limits';
  import { dateAndTimeAt, dateAt, timeAt } from '../../../messages/figures';
  import { listOf, message, type Message, type Value } from '../../../messages/message';
  import Empty from '../../controls/Empty.svelte';
  import Pager from '../../controls/Pager.svelte';
  import Select from '../../controls/Select.svelte';
  import { app } from '../../state/app.svelte';
  import { deleteItem } from '../../state/stored-data';
  import { say, t } from '../../words/words.svelte';

  let past = $state.raw<PastShowsPage | null>(null);

  async function turnTo(page: number, classId = past?.classId ?? null): Promise<void> {
    past = await app.accept(window.api.call('pastShows', { page, classId }));
  }
  void turnTo(0, null);

  const remove = (id: string): Promise<void> =>
    deleteItem({ kind: 'show', id }, () => turnTo(past?.page ?? 0));

  const nameOf = ({ className, title }: PastShow): Value =>
    className ? message('past.pair', { first: className, second: title }) : title;

  const whatIs = (show: PastShow): { show: Value; date: Message } => ({
    show: nameOf(show),
    date: dateAndTimeAt(show.startedAt),
  });
</script>

<section class="panel" aria-label={t('host.past')}>
  {#if past?.pages === 0}
    <Empty title={t('host.noneTitle')} text={t('host.none')} />
  {:else if past}
    {const { page, pages, shows, classes, classId } = $derived(past)}
    <table>
      <thead>
        <tr>
          <th class="date">{t('label.date')}</th>
          {#if classes.length > 0}<th class="class">{t('past.class')}</th>{/if}
          <th>{t('label.show')}</th>
          <th class="winners">{t('host.winners')}</th>
          <th class="buttons"><span class="unseen">{t('host.report')}</span></th>
        </tr>
      </thead>
      <tbody>
        {#each shows as show (show.id)}
          {const { id, way, className, title, place, startedAt, winners } = $derived(show)}
          <tr>
            <td>{say(dateAt(startedAt))} <small class="muted">{say(timeAt(startedAt))}</small></td>
            {#if classes.length > 0}<td><bdi translate="no" title={className}>{className}</bdi></td>{/if}
            <td>
              <bdi translate="no" title={say(title)}>{say(title)}</bdi>
              <small class="muted">{t(`way.${way}.name`)}</small>
            </td>
            <td>
              {#if !winners}
                <span class="muted">{t(`${SHOW_OF_MODE[way]}.place`, { place })}</span>
              {:else if winners.names.length > 0}
                {const names = $derived(say(listOf(winners.names)))}
                <bdi translate="no" title={names}>{names}</bdi>
              {:else}
                {winners.count > 0 ? t('past.tie', { count: winners.count }) : t('number.none')}
              {/if}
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
                  aria-label={t('host.deleteNamed', whatIs(show))}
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
    <div class="foot">
      <div>
        {#if classes.length > 0}
          <Select
            label={t('past.class')}
            hideLabel
            options={[
              ['', message('past.allClasses')],
              ...classes.map(({ id, name }) => [id, name] as const),
            ]}
            bind:value={() => classId ?? '', (chosen: string) => turnTo(0, chosen || null)}
          />
        {/if}
      </div>
      <Pager
        {pages}
        backLabel={t('history.newer')}
        onLabel={t('history.older')}
        bind:page={() => page, (wanted: number) => turnTo(wanted)}
      />
    </div>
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
    line-height: 1.2;
  }
  small {
    display: block;
    font-size: 0.95rem;
  }
  .date {
    width: 9.6rem;
  }
  .class {
    width: 8.5rem;
  }
  .winners {
    width: 12rem;
  }
  .buttons {
    width: 11.5rem;
  }
  .row {
    justify-content: end;

    .button {
      height: 2.5rem;
    }
  }
  .foot {
    display: grid;
    grid-template-columns: 16rem auto 16rem;
    align-items: center;
    justify-content: space-between;
    width: 100%;
  }
</style>
